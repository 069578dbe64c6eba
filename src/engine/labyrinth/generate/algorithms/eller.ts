/**
 * Goes row by row, knowing only which cells of the row are already connected. Each such set is a
 * ring, linked from left to right. Sets never cross, so two neighbours share one exactly when one
 * follows the other in its ring.
 *
 * One random number tosses the coins of 32 cells, and only those that came up heads are visited.
 * Joining a set to itself, or taking a cell from a ring of one, leaves the links as they were, so
 * a toss that must be overruled needs no branch: only its bit is cleared.
 */
import type { Random } from '../../../random.ts';
import { DOWN, LEFT, OUTSIDE, RIGHT, UP, type Cells } from '../cells.ts';

const WORD = 32;

export function eller(cells: Cells, random: Random): void {
  const { columns, rows } = cells;
  const after = new Int32Array(columns).map((_, x) => x);
  const before = after.slice();
  const words = Math.ceil(columns / WORD);
  const rights = new Int32Array(words);
  const downs = new Int32Array(words);
  for (let y = 1; y <= rows; y++) {
    // The last row joins whatever is still apart, and leads nowhere down.
    const isLast = y === rows;
    for (let word = 0, first = 0; word < words; word++, first += WORD) {
      const coins = (isLast ? -1 : random.next()) & lowBits(columns - 1 - first);
      rights[word] = joinSets(after, before, first, coins);
    }
    for (let word = 0, first = 0; word < words; word++, first += WORD) {
      const coins = isLast ? 0 : random.next() & lowBits(columns - first);
      downs[word] = isLast ? 0 : ~leaveSets(after, before, first, coins);
    }
    writeRow(cells, y, rights, downs);
  }
}

const lowBits = (count: number): number => (count >= WORD ? -1 : ~(-1 << count));

/** 1 or 0. A comparison would be compiled to a branch. */
const differ = (one: number, other: number): number => -(one ^ other) >>> 31;

/** Joins each chosen cell to the one on its right. Gives those that were still apart. */
function joinSets(after: Int32Array, before: Int32Array, first: number, chosen: number): number {
  let joined = 0;
  for (let rest = chosen; rest !== 0;) {
    const bit = 31 - Math.clz32(rest);
    rest ^= 1 << bit;
    const x = first + bit;
    const follower = after[x];
    const tail = before[x + 1];
    after[tail] = follower;
    before[follower] = tail;
    after[x] = x + 1;
    before[x + 1] = x;
    joined |= differ(tail, x) << bit;
  }
  return joined;
}

/** A cell with no passage down leaves its set. Gives the chosen ones that were not its last. */
function leaveSets(after: Int32Array, before: Int32Array, first: number, chosen: number): number {
  let left = 0;
  for (let rest = chosen; rest !== 0;) {
    const bit = 31 - Math.clz32(rest);
    rest ^= 1 << bit;
    const x = first + bit;
    const next = after[x];
    const previous = before[x];
    after[previous] = next;
    before[next] = previous;
    after[x] = x;
    before[x] = x;
    left |= differ(next, x) << bit;
  }
  return left;
}

/** The four lowest bits, one to a byte. */
const spread = (bits: number): number => Math.imul(bits & 0b1111, 0x00204081) & 0x01010101;

/** Writes four cells at a time, and then mends the rim that the last four may have run over. */
function writeRow(cells: Cells, y: number, rights: Int32Array, downs: Int32Array): void {
  const { columns, stride, passages } = cells;
  const view = new DataView(passages.buffer);
  const row = y * stride + 1;
  for (let x = 0, carried = 0; x < columns; x += 4) {
    const right = rights[x >> 5] >> (x & 31);
    const up = (view.getInt32(row - stride + x, true) >> DOWN) & 0x01010101;
    const across = (spread(right) << RIGHT) | (spread((right << 1) | carried) << LEFT);
    const down = spread(downs[x >> 5] >> (x & 31));
    view.setInt32(row + x, (up << UP) | across | (down << DOWN), true);
    carried = (right >> 3) & 1;
  }
  passages.fill(OUTSIDE, row + columns, row + columns + 3);
}
