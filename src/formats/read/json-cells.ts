/** JSON whose cells list their walls, as rows of cells or as one list in which each has a position. */
import { fromCellWalls, SIDES, tileOfCell } from './cell-walls.ts';
import { SchemaError } from './error.ts';
import type { RawSchema, StatedMarks } from './family.ts';
import { isList, isObject, member, plainKey, toPosition } from './json-values.ts';
import { requireSize, type ReadLimits } from './limits.ts';
import { commonWidth } from './lines.ts';

const SIDE_NAMES = ['n north top up', 'e east right', 's south bottom down', 'w west left'];
const BITS = new Map(
  SIDE_NAMES.flatMap((names, side) => names.split(' ').map((name) => [name, SIDES[side].bit])),
);
const ALL_SIDES = 15;

/** `north`, `N`, `topWall` and `has_wall_up` are one side. */
function bitOf(name: unknown): number | undefined {
  return BITS.get(plainKey(String(name)).replace(/^has|walls?/g, ''));
}

/** The sides that a cell says yes to. Nothing, if it names none or one that is unknown. */
function sidesOf(cell: unknown): number | undefined {
  const walls = member(cell, 'walls', 'wall') ?? cell;
  const isYes = (value: unknown): boolean => value === true || value === 1;
  const sum = (bits: (number | undefined)[]): number | undefined =>
    bits.includes(undefined) ? undefined : bits.reduce<number>((all, bit = 0) => all | bit, 0);
  if (isObject(walls)) {
    const sides = Object.entries(walls).filter(([name]) => bitOf(name));
    if (sides.length === 0 || sides.some(([, value]) => !isYes(value) && value)) return undefined;
    return sum(sides.map(([name, value]) => (isYes(value) ? bitOf(name) : 0)));
  }
  if (walls === cell) return undefined;
  if (typeof walls === 'string') return sum(Array.from(walls, bitOf));
  if (!isList(walls)) return undefined;
  if (walls.every((side) => typeof side === 'string')) return sum(walls.map(bitOf));
  const flags = walls.map((value, side) => (isYes(value) ? SIDES.at(side)?.bit : 0));
  return walls.length === SIDES.length ? sum(flags) : undefined;
}

export function isCell(value: unknown): boolean {
  return isObject(value) && sidesOf(value) !== undefined;
}

export function readCells(
  list: unknown[],
  holder: unknown,
  stated: StatedMarks,
  limits: ReadLimits,
): RawSchema {
  const rows = rowsOf(list, holder, limits);
  const sides = rows.map((row, y) =>
    Array.from(row, (cell, x) => {
      const found = sidesOf(cell);
      if (found !== undefined) return found;
      const message = `The cell in row ${y}, column ${x} is missing, or does not list its walls.`;
      throw new SchemaError('unknown_format', message);
    }),
  );
  const columns = commonWidth(
    sides.map(({ length }) => length),
    () => undefined,
  );
  const flip = meansOpen(sides) ? ALL_SIDES : 0;
  const raw = fromCellWalls(columns, rows.length, limits, (x, y) => sides[y][x] ^ flip);
  if (flip) {
    const message = 'No cell on the edge says true to the outside, so true was read as a way out.';
    raw.warnings.push({ code: 'doubtful_walls', message });
  }
  const { start, doors } = stated;
  const inTiles = { ...stated, start: start && tileOfCell(start), doors: doors.map(tileOfCell) };
  return { ...raw, stated: inTiles, isLineDrawing: true };
}

/** A maze has an outer wall, which shows whether yes means a wall or a way. */
function meansOpen(sides: number[][]): boolean {
  const [north, east, south, west] = SIDES.map(({ bit }) => bit);
  const outer = [
    ...sides[0].map((cell) => cell & north),
    ...sides[sides.length - 1].map((cell) => cell & south),
    ...sides.flatMap((row) => [row[0] & west, row[row.length - 1] & east]),
  ];
  return outer.filter(Boolean).length <= Math.min(2, outer.length / 4);
}

/** A cell's own position counts above its place in the list, which may go column by column. */
function rowsOf(list: unknown[], holder: unknown, limits: ReadLimits): unknown[][] {
  const cells = list.flat();
  const positions = cells.flatMap((cell) => (isObject(cell) && toPosition(cell)) || []);
  const rows: unknown[][] = [];
  if (positions.length === cells.length) {
    const first = positions.reduce((least, { x, y }) => Math.min(least, x, y), Infinity);
    if (first !== 0) {
      throw new SchemaError('bad_position', 'The positions of the cells must count from 0.');
    }
    positions.forEach(({ x, y }, at) => {
      requireSize(2 * x + 3, 2 * y + 3, limits);
      (rows[y] ??= [])[x] = cells[at];
    });
    return Array.from(rows, (row?: unknown[]) => row ?? [undefined]);
  }
  if (list.every(isList)) return list;
  const columns = member(holder, 'width', 'columns', 'cols');
  if (typeof columns !== 'number' || !Number.isInteger(columns) || columns < 1) {
    const message = 'A list of cells needs a "width", or a position in each cell.';
    throw new SchemaError('unknown_format', message);
  }
  for (let at = 0; at < cells.length; at += columns) rows.push(cells.slice(at, at + columns));
  return rows;
}
