/** Our schema object, mazebot's `map`, or a bare list of rows. A row is a string or a list. */
import { canEnter, tileAt, type Grid, type Position } from '../../../engine/labyrinth/schema.ts';
import { DOOR, START } from '../../../engine/labyrinth/tiles.ts';
import { describe, tileFor, tilesOf, tileTable, UNKNOWN } from '../characters.ts';
import { SchemaError, unknownCharacter, type Place } from '../error.ts';
import type { HeaderFamily, RawSchema, Warning } from '../family.ts';
import { skipped } from '../find-rows.ts';
import { parseJson, placeAt, placeInRow } from '../jsonc.ts';
import { requireSize, type ReadLimits } from '../limits.ts';
import { commonWidth } from '../lines.ts';
import { tileOfField } from './numbers.ts';

const LEGEND = { wall: '#X%*█1', floor: ' ._+0', start: 'SA2', door: 'DBEGF3' };
const TABLE = tileTable(LEGEND);
const ROW_KEYS = ['rows', 'map', 'maze', 'grid', 'schema'];
const MAX_NESTING = 2;
/** An object, or a list of rows. Not `[[1 0`, which is a table as numpy prints it. */
const OPENING = /^[ \t]*(?=\{\s*(["/}]|['\w]+\s*:)|\[\s*[["](?!\d\.? +\d))/m;
const SEARCHED_LENGTH = 4096;

type Row = string | unknown[];

interface Found {
  rows: Row[];
  path: string[];
  /** The object that holds the rows. */
  holder: unknown;
}

export const json: HeaderFamily = {
  label: 'a maze in JSON',
  readFile(text, limits, hasRows) {
    const opening = OPENING.exec(text.slice(0, SEARCHED_LENGTH));
    // JSON below a drawn maze is only a note.
    if (!opening || hasRows(text.slice(0, opening.index))) return undefined;
    return readJson(text, opening.index + opening[0].length, limits);
  },
};

function readJson(text: string, from: number, limits: ReadLimits): RawSchema {
  const { value, end } = parseJson(text, from);
  const found = findRows(value, []);
  if (!found) {
    const message = 'This JSON has no maze: it needs "rows" or "map", with a list of rows.';
    throw new SchemaError('unknown_format', message);
  }
  const { rows, path, holder } = found;
  const locate = ({ x, y }: Position): Place | undefined => placeInRow(text, from, [...path, y], x);
  requireSize(0, rows.length, limits);
  const widths = rows.map(({ length }) => length);
  requireSize(Math.max(...widths), 0, limits);
  const width = commonWidth(widths, (x, y) => locate({ x, y }));
  if (width === 0) throw new SchemaError('empty_file', 'The rows of this JSON are empty.');

  const tiles = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    const rowTiles = typeof row === 'string' ? tilesOf(row, TABLE) : row.map(tileOf);
    tiles.set(rowTiles, y * width);
    const x = rowTiles.indexOf(UNKNOWN);
    if (x >= 0) throw unknownCharacter(locate({ x, y }), describe(LEGEND), named(row[x]));
  });
  const grid = { width, height: rows.length, tiles };
  const warnings = [...sizeWarnings(holder, grid), ...placeMarks(holder, grid)];
  const rest = text.slice(end).search(/[^\s`~]/);
  if (rest >= 0) {
    const place = placeAt(text, end + rest);
    warnings.push(skipped([{ number: place.line, text: place.text.slice(place.column - 1) }]));
  }
  return { grid, warnings, locate };
}

function keyOf(holder: unknown, name: string): string | undefined {
  if (typeof holder !== 'object' || holder === null || Array.isArray(holder)) return undefined;
  return Object.keys(holder).find((key) => key.toLowerCase() === name);
}

function member(holder: unknown, name: string): unknown {
  const key = keyOf(holder, name);
  return key === undefined ? undefined : (holder as Record<string, unknown>)[key];
}

function findRows(value: unknown, path: string[], holder?: unknown): Found | undefined {
  const isRow = (row: unknown): row is Row => typeof row === 'string' || Array.isArray(row);
  if (Array.isArray(value) && value.length > 0 && value.every(isRow)) {
    return { rows: value, path, holder };
  }
  for (const name of path.length < MAX_NESTING ? ROW_KEYS : []) {
    const key = keyOf(value, name);
    const found = key && findRows(member(value, name), [...path, key], value);
    if (found) return found;
  }
  return undefined;
}

function tileOf(cell: unknown): number {
  if (typeof cell === 'number') return tileOfField(String(cell));
  return typeof cell === 'string' && cell.length === 1
    ? tileFor(TABLE, cell.charCodeAt(0))
    : UNKNOWN;
}

function named(cell: unknown): string {
  if (typeof cell !== 'object' || cell === null) return String(cell);
  return Array.isArray(cell) ? '[…]' : '{…}';
}

function sizeWarnings(holder: unknown, grid: Grid): Warning[] {
  return (['width', 'height'] as const).flatMap((side) => {
    const stated = member(holder, side);
    if (typeof stated !== 'number' || stated === grid[side]) return [];
    const message = `The file gives a ${side} of ${stated}, and its rows make ${grid[side]}.`;
    return [{ code: 'size_mismatch' as const, message }];
  });
}

function toPosition(value: unknown): Position[] {
  const pair: unknown[] = Array.isArray(value) ? value : [member(value, 'x'), member(value, 'y')];
  const [x, y] = pair;
  return Number.isInteger(x) && Number.isInteger(y) ? [{ x: x as number, y: y as number }] : [];
}

/** Places the positions given beside the rows, unless the rows have marks of that kind. */
function placeMarks(holder: unknown, grid: Grid): Warning[] {
  const doors = member(holder, 'doors');
  const marks = [
    [START, 'start', [member(holder, 'start') ?? member(holder, 'startingposition')]],
    [DOOR, 'door', Array.isArray(doors) ? doors : [member(holder, 'endingposition')]],
  ] as const;
  return marks.flatMap(([tile, name, values]) => {
    const positions = values.flatMap(toPosition);
    if (grid.tiles.includes(tile)) {
      const other = positions.find((position) => tileAt(grid, position) !== tile);
      if (!other) return [];
      const message = `The rows have no ${name} at x ${other.x}, y ${other.y}. Their own marks were used.`;
      return [{ code: 'marks_differ' as const, message }];
    }
    for (const { x, y } of positions) {
      if (!canEnter(grid, { x, y })) {
        const message = `The ${name} at x ${x}, y ${y} is in a wall or outside the maze.`;
        throw new SchemaError('bad_position', message);
      }
      grid.tiles[y * grid.width + x] = tile;
    }
    return [];
  });
}
