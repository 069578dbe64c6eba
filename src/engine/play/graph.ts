/** What lies across a side that has no cell beyond it. */
export const OUTSIDE = -1;

/**
 * Cells and their sides, in compressed sparse rows: the sides of a cell are numbered from
 * `firstSide[cell]` up to `firstSide[cell + 1]`. In a tiling they go round it clockwise.
 */
export interface Graph {
  readonly count: number;
  readonly firstSide: Int32Array;
  /** For each side, the cell beyond it, or `OUTSIDE`. */
  readonly across: Int32Array;
}

/** A graph whose cells have centres. */
export interface Cells extends Graph {
  readonly x: Float32Array;
  readonly y: Float32Array;
}

/** Takes each cell, and then its sides. */
export class CellsBuilder {
  private readonly cells: Cells;
  private count = 0;
  private sides = 0;

  constructor(count: number, mostSides: number) {
    this.cells = {
      count,
      firstSide: new Int32Array(count + 1),
      across: new Int32Array(count * mostSides),
      x: new Float32Array(count),
      y: new Float32Array(count),
    };
  }

  addCell(x: number, y: number): void {
    this.cells.x[this.count] = x;
    this.cells.y[this.count] = y;
    this.cells.firstSide[this.count++] = this.sides;
  }

  addSide(beyond: number): void {
    this.cells.across[this.sides++] = beyond;
  }

  finish(): Cells {
    this.cells.firstSide[this.count] = this.sides;
    return { ...this.cells, across: this.cells.across.subarray(0, this.sides) };
  }
}

export function centreOf({ x, y }: Pick<Cells, 'x' | 'y'>, cell: number): { x: number; y: number } {
  return { x: x[cell], y: y[cell] };
}

/** The cells that are one step away. */
export function passagesOf({ passages }: { passages: Graph }, cell: number): number[] {
  const { firstSide, across } = passages;
  return Array.from(across.subarray(firstSide[cell], firstSide[cell + 1]));
}

export function sideCount({ firstSide }: Graph, cell: number): number {
  return firstSide[cell + 1] - firstSide[cell];
}

/** The side of a cell that it shares with a neighbour. */
export function sideTowards({ firstSide, across }: Graph, cell: number, neighbour: number): number {
  return across.indexOf(neighbour, firstSide[cell]);
}

/** The next side of the cell, clockwise. */
export function nextSide({ firstSide }: Graph, cell: number, side: number): number {
  return side + 1 < firstSide[cell + 1] ? side + 1 : firstSide[cell];
}

/** The same cells with only their passages as sides. `open` is 1 for each side with no wall. */
export function passageGraph({ count, firstSide, across }: Graph, open: Uint8Array): Graph {
  const firstPassage = new Int32Array(count + 1);
  const beyond = new Int32Array(across.length);
  let passages = 0;
  for (let cell = 0, side = 0; cell < count; cell++) {
    for (const end = firstSide[cell + 1]; side < end; side++) {
      beyond[passages] = across[side];
      passages += open[side];
    }
    firstPassage[cell + 1] = passages;
  }
  return { count, firstSide: firstPassage, across: beyond.slice(0, passages) };
}

/** The steps from one cell to each, by a breadth-first search. -1 where there is no way. */
export function stepsFrom({ count, firstSide, across }: Graph, from: number): Int32Array {
  const steps = new Int32Array(count).fill(-1);
  const queue = new Int32Array(count);
  steps[from] = 0;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
      const next = across[side];
      if (next === OUTSIDE || steps[next] >= 0) continue;
      steps[next] = steps[cell] + 1;
      queue[tail++] = next;
    }
  }
  return steps;
}

/** The first of the items with the greatest score. There must be one. */
export function greatest<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let [best, most] = [items[0], -Infinity];
  for (const item of items) {
    const value = score(item);
    if (value > most) [best, most] = [item, value];
  }
  return best;
}
