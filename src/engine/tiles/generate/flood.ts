import type { CellGrid } from './cell-grid.ts';

// An entry of the frontier packs a cell with the set of ways that may lead on: all but the way back.
const WAY_BITS = 4;
const ANY_WAY = 0b1111;
const NOT_UP = 0b1110;
const NOT_RIGHT = 0b1101;
const NOT_DOWN = 0b1011;
const NOT_LEFT = 0b0111;
const entryOf = (cell: number, onward: number): number => (cell << WAY_BITS) | onward;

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

/**
 * A breadth-first search over cells. The one over tiles, in route.ts, breaks ties in another order,
 * which would move a seed's start, and is too slow for the target of `generateSchema`.
 */
export function flood(
  cells: CellGrid,
  sources: readonly number[],
  watched: readonly number[] = [],
): Flood {
  const { stride } = cells;
  const marks = cells.passages.slice();
  for (const cell of watched) marks[cell] |= WATCHED;
  const steps = new Map<number, number>();
  let frontier = Int32Array.from(sources, (cell) => entryOf(cell, ANY_WAY));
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
      if (mark === SEEN) continue;
      if (mark & WATCHED) steps.set(cell, distance);
      marks[cell] = SEEN;
      farthest = cell;
      mostSteps = distance;
      // A branchless append: each neighbour is written, and kept only if its bit in `ways` is 1.
      const ways = mark & entry;
      next[count] = entryOf(cell - stride, NOT_DOWN);
      count += ways & 1;
      next[count] = entryOf(cell + 1, NOT_LEFT);
      count += (ways >> 1) & 1;
      next[count] = entryOf(cell + stride, NOT_UP);
      count += (ways >> 2) & 1;
      next[count] = entryOf(cell - 1, NOT_RIGHT);
      count += (ways >> 3) & 1;
    }
    const spent = frontier;
    frontier = next;
    next = spent;
    length = count;
  }
  return { farthest, mostSteps, steps };
}
