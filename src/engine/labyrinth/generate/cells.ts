/**
 * Custom mazes are carved on cells, one byte each, and become tiles only at the end: that is a
 * quarter of the memory to search. A rim of outside cells means that no step checks for an edge.
 */
import type { Random } from '../../random.ts';
import type { Grid } from '../schema.ts';
import { WALL } from '../tiles.ts';
import { SHAPE_TABLE, type Shape } from './shapes.ts';

/** The ways out of a cell, clockwise. Bit `way` of a cell is set where a passage leads that way. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const ALL_WAYS = 0b1111;
export const UNCARVED = 0;
const OUTSIDE_BIT = 4;
export const OUTSIDE = 1 << OUTSIDE_BIT;

/** Columns and rows count from 1, since 0 is the rim. */
export interface Cells {
  readonly columns: number;
  readonly rows: number;
  /** Cell (x, y) is at `y * stride + x`. */
  readonly stride: number;
  /** What each way adds to that index. */
  readonly offsets: Int32Array;
  /** How many cells the shape holds. */
  readonly count: number;
  /** A row that the shape fills. Each column is one unbroken run of cells through it. */
  readonly waist: number;
  readonly passages: Uint8Array;
}

/** The uncarved cells of a shape that fits in `width` by `height` tiles. */
export function blankCells(width: number, height: number, shape: Shape): Cells {
  const columns = (width - 1) >> 1;
  const rows = (height - 1) >> 1;
  const stride = columns + 2;
  const passages = new Uint8Array(stride * (rows + 2)).fill(OUTSIDE);
  for (let y = 1; y <= rows; y++) passages.fill(UNCARVED, y * stride + 1, (y + 1) * stride - 1);

  const { waistDepth, span } = SHAPE_TABLE[shape];
  const waist = 1 + Math.floor(waistDepth * rows);
  let count = 0;
  for (let x = 1; x <= columns; x++) {
    const [top, bottom] = span((2 * (Math.abs(2 * x - 1 - columns) >> 1)) / columns);
    // Rounding from each end alike keeps a symmetric shape symmetric.
    const first = Math.min(waist, 1 + Math.round(top * rows));
    const last = Math.max(waist, rows - Math.round(bottom * rows));
    for (let y = 1; y < first; y++) passages[y * stride + x] = OUTSIDE;
    for (let y = rows; y > last; y--) passages[y * stride + x] = OUTSIDE;
    count += last - first + 1;
  }
  const offsets = Int32Array.of(-stride, 1, stride, -1);
  return { columns, rows, stride, offsets, count, waist, passages };
}

/** Opens the wall on one side of a cell, and gives the cell beyond it. */
export function join({ passages, offsets }: Cells, cell: number, way: number): number {
  const next = cell + offsets[way];
  passages[cell] |= 1 << way;
  passages[next] |= 1 << (way ^ 2);
  return next;
}

// The next two run once a step, and spell the ways as numbers: V8 looks an export up on each use.

/** The ways, as bits, that lead to an uncarved cell. Only 0 - 1 has the sign bit. */
export function waysToUncarved({ passages, stride }: Cells, cell: number): number {
  return (
    ((passages[cell - stride] - 1) >>> 31) |
    (((passages[cell + 1] - 1) >>> 31) << 1) |
    (((passages[cell + stride] - 1) >>> 31) << 2) |
    (((passages[cell - 1] - 1) >>> 31) << 3)
  );
}

/** The ways, as bits, that stay inside the shape. */
export function waysInside({ passages, stride }: Cells, cell: number): number {
  const outside =
    (passages[cell - stride] >> OUTSIDE_BIT) |
    ((passages[cell + 1] >> OUTSIDE_BIT) << 1) |
    ((passages[cell + stride] >> OUTSIDE_BIT) << 2) |
    ((passages[cell - 1] >> OUTSIDE_BIT) << 3);
  return outside ^ ALL_WAYS;
}

export function waysToCarved(cells: Cells, cell: number): number {
  return waysInside(cells, cell) & ~waysToUncarved(cells, cell);
}

/** Any cell of the shape. A draw that misses it falls on the waist. */
export function anyCell({ columns, rows, stride, waist, passages }: Cells, random: Random): number {
  const x = 1 + random.below(columns);
  const cell = (1 + random.below(rows)) * stride + x;
  return passages[cell] === OUTSIDE ? waist * stride + x : cell;
}

export function tileOfCell({ stride }: Cells, cell: number, width: number): number {
  return (2 * Math.floor(cell / stride) - 1) * width + 2 * (cell % stride) - 1;
}

/** An even side leaves one line of tiles over, which doubles the right or the bottom wall. */
export function toGrid(cells: Cells, width: number, height: number): Grid {
  const { columns, rows, stride, passages } = cells;
  const tiles = new Uint8Array(width * height).fill(WALL);
  const from = new DataView(passages.buffer);
  const to = new DataView(tiles.buffer);
  for (let y = 1; y <= rows; y++) {
    const row = (2 * y - 1) * width + 1;
    // Two cells at a time. With an odd number of columns, the last pair overlaps the one before.
    for (let next = 0; next < columns; next += 2) {
      const x = Math.min(next, columns - 2);
      const pair = from.getUint16(y * stride + 1 + x, true);
      const ways = pair | (pair << 8);
      // FLOOR is 0 and WALL is 1, so a bit is a tile: each cell gives itself and the wall to its
      // right, and below them the wall under it and a post.
      const cellAndRight = ((ways >> 4) & 0x00010001) | ((~ways << 7) & 0x01000100);
      to.setInt32(row + 2 * x, cellAndRight, true);
      to.setInt32(row + 2 * x + width, ((~ways >> 2) & 0x00010001) | 0x01000100, true);
    }
  }
  return { width, height, tiles };
}
