/** A table of 0 and 1, as programs and spreadsheets write it. */
import type { Position } from '#engine/tiles/schema.ts';
import { FLOOR } from '#engine/tiles/tiles.ts';
import { tilesOf, tileFor, tileTable, UNKNOWN } from '../characters.ts';
import { unknownCharacter, type Place } from '../error.ts';
import type { RawSchema, RowFamily, TextFile } from '../family.ts';
import {
  areLabels,
  eachField,
  fieldsOf,
  separatorOf,
  type Field,
  type Separator,
} from '../fields.ts';
import { requireSize, type ReadLimits } from '../limits.ts';
import { commonest, commonWidth, isFilled, placeIn, sampleOf, type Line } from '../lines.ts';
import { plainNumber } from '../symbols.ts';

/** 4 is a drawn solution. The symbols are for a block maze that was drawn in a spreadsheet. */
const TABLE = tileTable({ wall: '1#X█', floor: '04._+', start: '2SA', door: '3FBEGD' });
const ALLOWED = 'This kind of file has 1 for wall, 0 for floor, 2 or S for start, 3 or F for door.';
/** Stands for an empty field until it is known whether those are floor. */
const EMPTY = 254;
/** East Asian keyboards type digits from here on, and NFKC makes them plain. */
const FULL_WIDTH_FORMS = '\uff00';
/** Room for empty columns and row labels to the left of the maze. */
const SPARE_COLUMNS = 100;
const JUDGED_ROWS = 15;
const MAX_HEADER_LINES = 4;

export const numbers: RowFamily = {
  label: 'a table of numbers',
  style: { isRow, start: /[2sa]/i, floor: /0/g, trim },
  readRows,
};

/** The tile that a field such as "1", "1.0" or "1,00E+00" stands for, or `UNKNOWN`. */
export function tileOfField(field: string): number {
  if (field.length === 1 && field < FULL_WIDTH_FORMS) return tileFor(TABLE, field.charCodeAt(0));
  const digit = /^(\d)(?:[.,]0*)?(?:e[+-]?0+)?$/i.exec(field.normalize('NFKC'))?.[1];
  return digit ? TABLE[digit.charCodeAt(0)] : UNKNOWN;
}

function isRow(sample: string): boolean {
  if (/^[01][01\s,;]*$/.test(sample)) return true;
  const separator = separatorOf(sample);
  const isDelimited = separator !== '' && separator !== ' ';
  if (!/\d/.test(sample) && !/^[^,;\t]{0,3}[,;\t]/.test(sample)) return false;
  const fields = fieldsOf(sample, separator).filter(({ text }) => text !== '');
  const share = fields.filter(({ text }) => tileOfField(text) !== UNKNOWN).length / fields.length;
  // Words between spaces may be a title with numbers in it, so three in four must be tiles.
  return share > (isDelimited || !/\p{L}{3}/u.test(sample) ? 0.5 : 0.74);
}

function separatorAmong(rows: Line[]): Separator {
  return commonest(
    rows
      .slice(0, JUDGED_ROWS)
      .map(({ text }) => separatorOf(text))
      .reverse(),
  );
}

/** Drops sizes and coordinates, and the column labels that pandas and spreadsheets add. */
function trim(lines: Line[]): Line[] {
  const rows = lines.filter(isFilled);
  const separator = separatorAmong(rows);
  const valuesOf = (row: Line, by: Separator, limit: number): string[] =>
    fieldsOf(row.text, by, limit).map(({ text }) => text);
  const width = valuesOf(rows[Math.floor(rows.length / 2)], separator, 10_000).length;
  const isPair = (row: Line): boolean => /^\d+[\s,;]+\d+[\s,;]*$/.test(sampleOf(row));
  const isSize = (row: Line): boolean => {
    const sample = sampleOf(row);
    if (!/^[1-9]\d{0,3}$/.test(sample) || sample.length === width) return false;
    return (
      separator !== '' || +sample === width || Math.abs(rows.length - +sample) <= MAX_HEADER_LINES
    );
  };
  const isLabels = (row: Line): boolean => {
    const labels = valuesOf(row, separator, 6).filter(Boolean);
    return labels.join('').startsWith('ABC') || areLabels(labels);
  };
  let from = 0;
  let to = rows.length;
  while (width > 2 && to - from > 1 && (isPair(rows[from]) || isSize(rows[from]))) from++;
  if (to - from > 1 && isLabels(rows[from])) from++;
  const isCoordinates = (row: Line): boolean => isPair(row) && separatorOf(row.text) !== separator;
  while (to - from > 1 && isCoordinates(rows[to - 1])) to--;
  return rows.slice(from, to);
}

function readRows(rows: Line[], { limits }: TextFile): RawSchema {
  requireSize(0, rows.length, limits);
  const separator = separatorAmong(rows);
  const table = rows.map(({ text }) => tilesOfRow(text, separator, limits));
  const left = hasRowLabels(rows, separator) ? 1 : emptyColumns(table);
  const cells = table.map((row) => row.subarray(left));
  const fieldAt = ({ x, y }: Position): { index: number; text: string } =>
    fieldsOf(rows[y].text, separator, left + x + 1).at(left + x) ?? {
      index: rows[y].text.trimEnd().length,
      text: '',
    };
  const locate = (at: Position): Place => placeIn(rows[at.y], fieldAt(at).index);
  // A maze drawn in a spreadsheet has empty cells for floor. If it has zeros too, they are mistakes.
  const emptyIsFloor =
    cells.some((row) => row.includes(EMPTY)) && !cells.some((row) => row.includes(FLOOR));
  cells.forEach((row, y) => {
    const x = emptyIsFloor || !row.includes(EMPTY) ? row.indexOf(UNKNOWN) : row.indexOf(EMPTY);
    if (x >= 0) throw unknownCharacter(locate({ x, y }), ALLOWED, fieldAt({ x, y }).text);
  });

  const widths = cells.map(({ length }) => length);
  const width = emptyIsFloor
    ? Math.max(...widths)
    : commonWidth(widths, (x, y) => locate({ x, y }));
  requireSize(width, rows.length, limits);
  const tiles = new Uint8Array(width * rows.length);
  cells.forEach((row, y) => {
    tiles.set(emptyIsFloor ? row.map((tile) => (tile === EMPTY ? FLOOR : tile)) : row, y * width);
  });
  // Callers go along each row, so the last one that was split is kept.
  let last = { y: -1, fields: [] as Field[] };
  const symbolAt = ({ x, y }: Position): string => {
    if (last.y !== y) last = { y, fields: fieldsOf(rows[y].text, separator) };
    return plainNumber(last.fields.at(left + x)?.text ?? '');
  };
  return { grid: { width, height: rows.length, tiles }, warnings: [], locate, symbolAt };
}

function tilesOfRow(text: string, separator: Separator, limits: ReadLimits): Uint8Array {
  const maxFields = limits.maxSide + SPARE_COLUMNS;
  const plain = text.length < 2 * maxFields && plainRow(text, separator);
  if (plain) return plain;
  const tiles: number[] = [];
  eachField(text, separator, (from, to) => {
    tiles.push(from === to ? EMPTY : tileOfField(text.slice(from, to)));
    return tiles.length < maxFields;
  });
  if (tiles.length === maxFields) requireSize(maxFields, 0, limits);
  return new Uint8Array(tiles);
}

/** Most tables have one character a field, and need no splitting. Nothing, for any other row. */
function plainRow(text: string, separator: Separator): Uint8Array | undefined {
  for (let index = 1; separator !== '' && index < text.length; index += 2) {
    if (text[index] !== separator) return undefined;
  }
  const row = tilesOf(text, TABLE, separator.length + 1);
  return row.includes(UNKNOWN) ? undefined : row;
}

function emptyColumns(table: Uint8Array[]): number {
  return Math.max(0, Math.min(...table.map((row) => row.findIndex((tile) => tile !== EMPTY))));
}

function hasRowLabels(rows: Line[], separator: Separator): boolean {
  return areLabels(rows.map(({ text }) => fieldsOf(text, separator, 1).at(0)?.text ?? '?'));
}
