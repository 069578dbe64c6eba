import type { Cells } from './cells.ts';

/** An entry of the frontier is a cell, above four bits for the ways that lead on from it. */
const WAY_BITS = 4;
const ANY_WAY = 0b1111;
// Marks on the search's own copy of the cells, above the bits that a cell uses.
const WATCHED = 1 << 5;
const SEEN = 1 << 6;

/** Steps count from a door beside the nearest source: 1, 3, 5 and so on. */
export interface Flood {
  /** A cell as far from the sources as any. */
  readonly farthest: number;
  readonly mostSteps: number;
  /** The steps to each watched cell. Keeping them for all would outgrow the processor's cache. */
  readonly steps: ReadonlyMap<number, number>;
}

/** A breadth-first search over cells. */
export function flood(
  cells: Cells,
  sources: readonly number[],
  watched: readonly number[] = [],
): Flood {
  const { stride } = cells;
  const marks = cells.passages.slice();
  for (const cell of watched) marks[cell] |= WATCHED;
  const steps = new Map<number, number>();
  let frontier = Int32Array.from(sources, (cell) => (cell << WAY_BITS) | ANY_WAY);
  let next = new Int32Array(0);
  let farthest = 0;
  let mostSteps = 0;
  for (let length = frontier.length, distance = 1; length > 0; distance += 2) {
    if (next.length < 4 * length) next = new Int32Array(8 * length);
    let count = 0;
    for (let index = 0; index < length; index++) {
      const entry = frontier[index];
      const cell = entry >> WAY_BITS;
      const mark = marks[cell];
      if (mark >= WATCHED) {
        if (mark === SEEN) continue;
        steps.set(cell, distance);
      }
      marks[cell] = SEEN;
      farthest = cell;
      mostSteps = distance;
      // Walls are random, so there is no branch on them: an entry is written for each way, up,
      // right, down and left, and kept only if that way is open. Each bars the way back.
      const ways = mark & entry;
      next[count] = ((cell - stride) << WAY_BITS) | 0b1011;
      count += ways & 1;
      next[count] = ((cell + 1) << WAY_BITS) | 0b0111;
      count += (ways >> 1) & 1;
      next[count] = ((cell + stride) << WAY_BITS) | 0b1110;
      count += (ways >> 2) & 1;
      next[count] = ((cell - 1) << WAY_BITS) | 0b1101;
      count += (ways >> 3) & 1;
    }
    const spent = frontier;
    frontier = next;
    next = spent;
    length = count;
  }
  return { farthest, mostSteps, steps };
}
