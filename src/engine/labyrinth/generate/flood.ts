import type { Cells } from './cells.ts';

/** An entry of the queue is a cell, above four bits for the ways that lead on from it. */
const WAY_BITS = 4;
const ANY_WAY = 0b1111;

/** Breadth-first searches over the cells of one size, which share their memory. */
export class Flood {
  /** For each cell, the steps to it from a door beside the nearest source: 1, 3, 5 and so on. */
  readonly steps: Int32Array;
  private readonly queue: Int32Array;

  constructor({ passages, count }: Cells) {
    this.steps = new Int32Array(passages.length);
    // A cell queues up to four others. Memory that is never touched costs nothing.
    this.queue = new Int32Array(4 * count + 4);
  }

  /** Fills `steps`, and gives a cell as far from the sources as any. */
  from({ passages, stride }: Cells, sources: readonly number[]): number {
    const { steps, queue } = this;
    steps.fill(0);
    let tail = 0;
    for (const cell of new Set(sources)) queue[tail++] = (cell << WAY_BITS) | ANY_WAY;
    let farthest = 0;
    for (let head = 0, distance = 1; head < tail; distance += 2) {
      for (const end = tail; head < end; head++) {
        const cell = queue[head] >> WAY_BITS;
        if (steps[cell] !== 0) continue;
        steps[cell] = distance;
        farthest = cell;
        // Walls are random, so there is no branch on them: an entry is written for each way, up,
        // right, down and left, and kept only if that way is open. Each bars the way back.
        const ways = passages[cell] & queue[head];
        queue[tail] = ((cell - stride) << WAY_BITS) | 0b1011;
        tail += ways & 1;
        queue[tail] = ((cell + 1) << WAY_BITS) | 0b0111;
        tail += (ways >> 1) & 1;
        queue[tail] = ((cell + stride) << WAY_BITS) | 0b1110;
        tail += (ways >> 2) & 1;
        queue[tail] = ((cell - 1) << WAY_BITS) | 0b1101;
        tail += (ways >> 3) & 1;
      }
    }
    return farthest;
  }
}
