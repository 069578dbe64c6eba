import { DOWN, LEFT, RIGHT, UP, type Cells } from './cells.ts';

/** Breadth-first searches over the cells of one size, which share their memory. */
export class Flood {
  /** For each cell, the steps to it from a door beside the nearest source: 1, 3, 5 and so on. */
  readonly steps: Int32Array;
  private readonly queue: Int32Array;

  constructor({ passages, count }: Cells) {
    this.steps = new Int32Array(passages.length);
    this.queue = new Int32Array(count + 1);
  }

  /** Fills `steps`, and gives a cell as far from the sources as any. */
  from({ passages, stride }: Cells, sources: readonly number[]): number {
    const { steps, queue } = this;
    steps.fill(0);
    let tail = 0;
    for (const cell of new Set(sources)) {
      steps[cell] = 1;
      queue[tail++] = cell;
    }
    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      const ways = passages[cell];
      const further = steps[cell] + 2;
      tail = reach(steps, queue, tail, cell - stride, ways >> UP, further);
      tail = reach(steps, queue, tail, cell + 1, ways >> RIGHT, further);
      tail = reach(steps, queue, tail, cell + stride, ways >> DOWN, further);
      tail = reach(steps, queue, tail, cell - 1, ways >> LEFT, further);
    }
    return queue[tail - 1];
  }
}

/** Queues a cell if it is new and bit 0 of `isOpen` is set. Walls are random, so it has no branch. */
function reach(
  steps: Int32Array,
  queue: Int32Array,
  tail: number,
  cell: number,
  isOpen: number,
  further: number,
): number {
  const known = steps[cell];
  const isTaken = isOpen & ((known - 1) >>> 31);
  steps[cell] = known | (further & -isTaken);
  queue[tail] = cell;
  return tail + isTaken;
}
