/** Which cells are joined so far: a union-find with path halving. */
export class Groups {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    for (let cell = 0; cell < count; cell++) this.parents[cell] = cell;
  }

  /** The lowest cell of the group, which stands for it. */
  leaderOf(member: number): number {
    const { parents } = this;
    let cell = member;
    while (parents[cell] !== cell) cell = parents[cell] = parents[parents[cell]];
    return cell;
  }

  /** Makes one group of two, and says whether they were two. */
  unite(one: number, other: number): boolean {
    const first = this.leaderOf(one);
    const second = this.leaderOf(other);
    this.parents[Math.max(first, second)] = Math.min(first, second);
    return first !== second;
  }
}
