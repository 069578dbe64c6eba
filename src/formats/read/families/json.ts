/** Our schema object, mazebot's `map`, or a bare list of rows. A row is a string or a list. */
import type { Grid, Position } from '#engine/tiles/schema.ts';
import { applyLegend, guessLegends } from '../apply-legend.ts';
import { describe, tileFor, tilesOf, tileTable, UNKNOWN } from '../characters.ts';
import { SchemaError, unknownCharacter, type Place } from '../error.ts';
import type { HeaderFamily, RawSchema, TextFile, Warning } from '../family.ts';
import { skipped } from '../find-rows.ts';
import { isCell, readCells } from '../json-cells.ts';
import { isList, isObject, keyOf, member, statedIn } from '../json-values.ts';
import { parseJson, placeAt, placeInRow } from '../jsonc.ts';
import { hasLegend } from '../legend.ts';
import { requireSize, type ReadLimits } from '../limits.ts';
import { commonWidth } from '../lines.ts';
import { charactersOf, plainNumber, tableOf, type SymbolTable } from '../symbols.ts';
import { tileOfField } from './numbers.ts';

const ALPHABET = { wall: '#X%*█1', floor: ' ._+0', start: 'SA2', door: 'DBEGF3' };
const TABLE = tileTable(ALPHABET);
const ROW_KEYS = [
  ...['rows', 'map', 'maze', 'grid', 'schema', 'cells'],
  ...['board', 'layout', 'matrix', 'tiles', 'labyrinth', 'data', 'level'],
];
const MAX_NESTING = 2;
/** An object, or a list of rows or cells. Not `[[1 0`, which is a table as numpy prints it. */
const OPENING = /^[ \t]*(?=\{\s*(["/}]|['\w]+\s*:)|\[\s*([["](?!-?\d\.? +-?\d)|\{\s*"))/m;
const SEARCHED_LENGTH = 4096;

type Row = string | unknown[];

interface Found {
  list: unknown[];
  path: string[];
  /** The object that holds the rows. */
  holder: unknown;
  /** If the file has one flat list, the width at which it was cut into rows. */
  width?: number;
}

export const json: HeaderFamily = {
  label: 'a maze in JSON',
  readFile(file) {
    const from = jsonOpening(file);
    return from === undefined ? undefined : readJson(file, from);
  },
};

export function jsonOpening({ text, options, hasRows }: TextFile): number | undefined {
  // With a legend, brackets may be tiles.
  if (hasLegend(options) && !/,|\{\s*"\w/.test(text)) return undefined;
  const opening = OPENING.exec(text.slice(0, SEARCHED_LENGTH));
  // JSON below a drawn maze is only a note.
  if (!opening || hasRows(text.slice(0, opening.index))) return undefined;
  return opening.index + opening[0].length;
}

export function readJson(file: TextFile, from: number): RawSchema {
  const { text, limits } = file;
  const { value, end } = parseJson(text, from);
  const found = findList(value, limits, []);
  if (!found) {
    const message = isList(member(value, 'passages'))
      ? 'A list of cells and passages is not read as tiles. The Solve page and `solve` take it.'
      : 'This JSON has no maze: it needs "rows" or "map", with a list of rows.';
    throw new SchemaError('unknown_format', message);
  }
  const { list, path, holder, width } = found;
  const stated = statedIn([holder, value]);
  const locate = ({ x, y }: Position): Place | undefined =>
    width ? placeInRow(text, from, path, y * width + x) : placeInRow(text, from, [...path, y], x);
  const raw =
    list.every(isRow) && !hasCells(list)
      ? { ...readRows(list, file, locate), stated }
      : readCells(list, holder, stated, limits);
  if (!raw.isLineDrawing) raw.warnings.push(...sizeWarnings(holder, raw.grid));
  const rest = text.slice(end).search(/[^\s`~;)\]]/);
  if (rest >= 0) {
    const place = placeAt(text, end + rest);
    raw.warnings.push(skipped([{ number: place.line, text: place.text.slice(place.column - 1) }]));
  }
  return raw;
}

function readRows(rows: Row[], file: TextFile, locate: RawSchema['locate']): RawSchema {
  const { limits, options } = file;
  requireSize(0, rows.length, limits);
  const widthOf = (all: Row[]): number => {
    const widths = all.map(({ length }) => length);
    requireSize(Math.max(...widths), rows.length, limits);
    const width = commonWidth(widths, (x, y) => locate({ x, y }));
    if (width > 0) return width;
    throw new SchemaError('empty_file', 'The rows of this JSON are empty.');
  };
  const asTable = (): SymbolTable => {
    // No emoji takes more than 16 code units.
    requireSize(Math.max(...rows.map(({ length }) => length)) / 16, 0, limits);
    const split = rows.map((row) => (typeof row === 'string' ? charactersOf(row) : row));
    const size = { width: widthOf(split), height: rows.length };
    return tableOf(size, limits, (x, y) => plainNumber(named(split[y][x])) || ' ', locate);
  };
  if (hasLegend(options)) return applyLegend(asTable(), options);

  requireSize(Math.max(...rows.map(({ length }) => length)), rows.length, limits);
  const tileRows = rows.map((row, y) => {
    const tiles = typeof row === 'string' ? tilesOf(row, TABLE) : Uint8Array.from(row, tileOf);
    const x = tiles.indexOf(UNKNOWN);
    if (x < 0) return tiles;
    const found = typeof row === 'string' ? charactersOf(row.slice(x, x + 16))[0] : named(row[x]);
    const legends = guessLegends(asTable());
    throw unknownCharacter(locate({ x, y }), describe(ALPHABET), found).offer(legends);
  });
  const width = widthOf(rows);
  const tiles = new Uint8Array(width * rows.length);
  tileRows.forEach((row, y) => tiles.set(row, y * width));
  const symbolAt = ({ x, y }: Position): string => named(rows[y][x]);
  return { grid: { width, height: rows.length, tiles }, warnings: [], locate, symbolAt };
}

function isRow(row: unknown): row is Row {
  return typeof row === 'string' || isList(row);
}

function hasCells([first]: unknown[]): boolean {
  return isCell(isList(first) ? first[0] : first);
}

function findList(
  value: unknown,
  limits: ReadLimits,
  path: string[],
  holder?: unknown,
): Found | undefined {
  if (isList(value) && value.length > 0 && (value.every(isRow) || hasCells(value))) {
    return { list: value, path, holder };
  }
  const width = Number(member(holder, 'width', 'columns', 'cols'));
  if (isList(value) && typeof value[0] === 'number' && Number.isInteger(width) && width > 1) {
    requireSize(width, Math.ceil(value.length / width), limits);
    const rowAt = (_: unknown, y: number): unknown[] => value.slice(y * width, (y + 1) * width);
    return {
      list: Array.from({ length: Math.ceil(value.length / width) }, rowAt),
      path,
      holder,
      width,
    };
  }
  if (!isObject(value) || path.length === MAX_NESTING) return undefined;
  for (const name of ROW_KEYS) {
    const key = keyOf(value, name);
    const found = key && findList(value[key], limits, [...path, key], value);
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
  return isList(cell) ? '[…]' : '{…}';
}

function sizeWarnings(holder: unknown, grid: Grid): Warning[] {
  return (['width', 'height'] as const).flatMap((side) => {
    const stated = member(holder, side);
    if (typeof stated !== 'number' || stated === grid[side]) return [];
    const message = `The file gives a ${side} of ${stated}, and its rows make ${grid[side]}.`;
    return [{ code: 'size_mismatch' as const, message }];
  });
}
