/**
 * Custom mazes are carved on cells, one byte each, and become tiles only at the end: that is a
 * quarter of the memory to search. A rim of outside cells means that no step checks for an edge.
 */
import type { Random } from '#engine/random.ts';
import type { Grid } from '../schema.ts';
import { WALL } from '../tiles.ts';
import { SHAPE_TABLE, type Shape } from './shapes.ts';
import { ALL_WAYS, DOWN, only, opposite, RIGHT } from './ways.ts';

// A cell holds the set of ways in which it has a passage, or one of these.
export const UNCARVED = 0;
export const OUTSIDE = 16;

/** A rectangle of cells, by its top left one. */
export interface Room {
  readonly corner: number;
  readonly columns: number;
  readonly rows: number;
}

/** Is told what an algorithm does, and can't change it. */
export interface CellGridWatcher {
  join(cell: number, way: number): void;
  /** The joins that follow are those of this room's division. */
  divide(room: Room): void;
}

/** Columns and rows count from 1, since 0 is the rim. */
export interface CellGrid {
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
  readonly watcher?: CellGridWatcher;
}

/** The uncarved cells of a shape that fits in `width` by `height` tiles. */
export function blankCells(width: number, height: number, shape: Shape): CellGrid {
  const columns = Math.floor((width - 1) / 2);
  const rows = Math.floor((height - 1) / 2);
  const stride = columns + 2;
  const passages = new Uint8Array(stride * (rows + 2)).fill(OUTSIDE);
  for (let y = 1; y <= rows; y++) passages.fill(UNCARVED, y * stride + 1, (y + 1) * stride - 1);

  const { waistDepth, span } = SHAPE_TABLE[shape];
  const waist = 1 + Math.floor(waistDepth * rows);
  let count = 0;
  for (let x = 1; x <= columns; x++) {
    const columnsFromMiddle = Math.floor(Math.abs(x - (columns + 1) / 2));
    const [top, bottom] = span((2 * columnsFromMiddle) / columns);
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
export function join({ passages, offsets, watcher }: CellGrid, cell: number, way: number): number {
  const next = cell + offsets[way];
  passages[cell] |= only(way);
  passages[next] |= only(opposite(way));
  watcher?.join(cell, way);
  return next;
}

/** 1 if two bytes are equal, or else 0, without the branch of `===`: only 0 goes negative when 1 is taken off. */
const equalBit = (a: number, b: number): number => ((a ^ b) - 1) >>> 31;

/** The set of ways, up, right, down and left, that lead to a cell which holds `value`. */
function waysTo(value: number, { passages, stride }: CellGrid, cell: number): number {
  return (
    equalBit(passages[cell - stride], value) |
    (equalBit(passages[cell + 1], value) << 1) |
    (equalBit(passages[cell + stride], value) << 2) |
    (equalBit(passages[cell - 1], value) << 3)
  );
}

export const waysToUncarved = (cells: CellGrid, cell: number): number =>
  waysTo(UNCARVED, cells, cell);

export function waysInside(cells: CellGrid, cell: number): number {
  return ALL_WAYS & ~waysTo(OUTSIDE, cells, cell);
}

export function waysToCarved(cells: CellGrid, cell: number): number {
  return waysInside(cells, cell) & ~waysToUncarved(cells, cell);
}

/** Any cell of the shape. A draw that misses it falls on the waist. */
export function anyCell(
  { columns, rows, stride, waist, passages }: CellGrid,
  random: Random,
): number {
  const x = 1 + random.below(columns);
  const cell = (1 + random.below(rows)) * stride + x;
  return passages[cell] === OUTSIDE ? waist * stride + x : cell;
}

export function tileOfCell({ stride }: CellGrid, cell: number, width: number): number {
  return (2 * Math.floor(cell / stride) - 1) * width + 2 * (cell % stride) - 1;
}

/** The tile on one side of a cell. A floor is 0 and a wall 1, so it is the opposite of that way's bit. */
const tileTowards = (ways: number, way: number): number => (~ways >> way) & 1;

/** An even side leaves one line of tiles over, which doubles the right or the bottom wall. */
export function toGrid(cells: CellGrid, width: number, height: number): Grid {
  const { columns, rows, stride, passages } = cells;
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (let y = 1; y <= rows; y++) {
    const row = y * stride + 1;
    for (let cell = row, tile = (2 * y - 1) * width + 1; cell < row + columns; cell++, tile += 2) {
      const ways = passages[cell];
      tiles[tile] = equalBit(ways, OUTSIDE);
      tiles[tile + 1] = tileTowards(ways, RIGHT);
      tiles[tile + width] = tileTowards(ways, DOWN);
    }
  }
  return { width, height, tiles };
}
