interface Entry {
  readonly cell: number;
  readonly cost: number;
  readonly arrival: number;
}

/** Of equal costs the newest comes first, which keeps a search on the way that it is trying. */
const precedes = (one: Entry, other: Entry): boolean =>
  one.cost === other.cost ? one.arrival > other.arrival : one.cost < other.cost;

/** Cells by their cost, the least first: a binary heap. */
export class PriorityQueue {
  private readonly heap: Entry[] = [];
  private arrivals = 0;

  push(cell: number, cost: number): void {
    const { heap } = this;
    const entry = { cell, cost, arrival: this.arrivals++ };
    let place = heap.length;
    while (place > 0) {
      const parent = Math.floor((place - 1) / 2);
      if (!precedes(entry, heap[parent])) break;
      heap[place] = heap[parent];
      place = parent;
    }
    heap[place] = entry;
  }

  pop(): number | undefined {
    const { heap } = this;
    const last = heap.pop();
    if (!last || heap.length === 0) return last?.cell;
    const { cell } = heap[0];
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], last)) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;
    return cell;
  }
}
