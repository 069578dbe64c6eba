import type { Random } from '#engine/random.ts';
import type { CellGrid } from '../cell-grid.ts';
import { DOWN, has, LEFT, NO_WAYS, only, RIGHT, UP } from '../ways.ts';

const [TO_UP, TO_RIGHT, TO_DOWN, TO_LEFT] = [UP, RIGHT, DOWN, LEFT].map(only);

/** Each bit of a draw is the coin of one column, and 1 is heads. */
const COINS_PER_DRAW = 32;
const ALL_HEADS = ~0;

/**
 * Goes row by row, knowing only which cells of the row are already connected. Coins choose the cells
 * that open to the right and those that close below, unless that would make a loop or shut a set in.
 */
export function eller(
  { columns, rows, stride, passages, watcher }: CellGrid,
  random: Random,
): void {
  const sets = new RowSets(columns);
  const heads = new Int32Array(columns);
  for (let y = 1; y <= rows; y++) {
    const row = y * stride + 1;
    const isLast = y === rows;
    for (let cell = row, down = isLast ? NO_WAYS : TO_DOWN; cell < row + columns; cell++) {
      const isOpenAbove = (passages[cell - stride] >> DOWN) & 1;
      passages[cell] = down | (isOpenAbove * TO_UP);
    }

    // The last row joins whatever is still apart.
    const opening = toss(heads, isLast ? () => ALL_HEADS : () => random.next());
    for (let index = 0; index < opening; index++) {
      const x = heads[index];
      if (x === columns - 1 || sets.isWithNext(x)) continue;
      sets.mergeWithNext(x);
      passages[row + x] |= TO_RIGHT;
      passages[row + x + 1] |= TO_LEFT;
      watcher?.join(row + x, RIGHT);
    }
    if (isLast) return;

    const closing = toss(heads, () => random.next());
    for (let index = 0; index < closing; index++) {
      const x = heads[index];
      if (sets.isAlone(x)) continue;
      sets.remove(x);
      passages[row + x] &= ~TO_DOWN;
    }
    if (!watcher) continue;
    for (let cell = row; cell < row + columns; cell++) {
      if (has(passages[cell], DOWN)) watcher.join(cell, DOWN);
    }
  }
}

/**
 * Tosses a coin for each column, lists those that came up heads, and says how many did.
 * Seeds depend on the order: the columns of one draw are listed from right to left.
 */
function toss(heads: Int32Array, draw: () => number): number {
  let count = 0;
  for (let first = 0; first < heads.length; first += COINS_PER_DRAW) {
    for (let coins = draw() | 0; coins !== 0;) {
      const highestBit = 31 - Math.clz32(coins);
      coins ^= 1 << highestBit;
      if (first + highestBit < heads.length) heads[count++] = first + highestBit;
    }
  }
  return count;
}

/** The columns of a row, in sets of connected cells. Each set is a circular list from left to right. */
class RowSets {
  private readonly after: Int32Array;
  private readonly before: Int32Array;

  constructor(columns: number) {
    this.after = Int32Array.from({ length: columns }, (_, x) => x);
    this.before = this.after.slice();
  }

  /** Passages never cross, so neighbours share a set exactly when one follows the other in its list. */
  isWithNext(x: number): boolean {
    return this.after[x] === x + 1;
  }

  isAlone(x: number): boolean {
    return this.after[x] === x;
  }

  mergeWithNext(x: number): void {
    this.link(this.before[x + 1], this.after[x]);
    this.link(x, x + 1);
  }

  remove(x: number): void {
    this.link(this.before[x], this.after[x]);
    this.link(x, x);
  }

  private link(from: number, to: number): void {
    this.after[from] = to;
    this.before[to] = from;
  }
}
