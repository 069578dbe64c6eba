import { formatCount, formatNumber } from '../words.ts';
import { SchemaError, type Place } from './error.ts';
import type { ReadLimits } from './limits.ts';

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

const LINE_END = /\r\n?|\n/;
/** Room for double spacing and for text around the maze. */
const SPARE_LINES = 2000;
const SAMPLE_LENGTH = 80;

/** `maxCells` is for a file that has a line for every cell, where others have one for every row. */
export function splitLines(
  text: string,
  { maxSide }: ReadLimits,
  { keepsQuotes = false, maxCells = 0 } = {},
): Line[] {
  const maxLines = (maxCells || 2 * maxSide) + SPARE_LINES;
  const texts = text.split(LINE_END, maxLines + 1);
  if (texts.length > maxLines) {
    const limit = maxCells
      ? formatCount(maxCells, 'cell')
      : `${formatCount(maxSide, 'tile')} a side`;
    const message = `The file has over ${formatCount(maxLines, 'line')}, and the limit is ${limit}.`;
    throw new SchemaError('too_large', message);
  }
  return texts.map((line, index) => ({
    number: index + 1,
    text: keepsQuotes ? line : unquoted(line),
  }));
}

/** Takes the quotes off a row copied from a program's list of strings, and keeps its columns. */
function unquoted(line: string): string {
  return line.replace(/^(\s*)(["'])([^"',;]{2,})\2,?\s*$/, '$1 $3');
}

/** A spreadsheet saves an empty row as bare separators. */
export function isFilled({ text }: Line): boolean {
  return /[^\s,;"]/.test(text);
}

export function sampleOf({ text }: Line): string {
  return text.trim().slice(0, SAMPLE_LENGTH);
}

export function placeIn({ number, text }: Line, index: number): Place {
  return { line: number, column: index + 1, text };
}

/** The first character that is not indentation, and the end of the longest row. */
export function extentOf(rows: Line[]): { left: number; right: number } {
  let left = rows.find(isFilled)?.text.length ?? 0;
  let right = 0;
  for (const { text } of rows.filter(isFilled)) {
    left = Math.min(left, text.search(/\S/));
    right = Math.max(right, text.trimEnd().length);
  }
  return { left, right };
}

/** Whether every second column is empty, as when a program prints a space between tiles. */
export function isSpacedOut(rows: Line[]): boolean {
  const { left, right } = extentOf(rows);
  if (rows.length < 3 || right - left < 5) return false;
  return rows.every(({ text }) => {
    for (let index = left + 1; index < text.length; index += 2) {
      if (text[index] !== ' ') return false;
    }
    return true;
  });
}

/** The width that most rows have. Throws at the first row that has another. */
export function commonWidth(
  widths: number[],
  locate: (x: number, y: number) => Place | undefined,
): number {
  const width = commonest(widths);
  const y = widths.findIndex((other) => other !== width);
  if (y < 0) return width;
  const message = `This row has ${formatCount(widths[y], 'tile')}, where the others have ${formatNumber(width)}.`;
  throw new SchemaError('ragged_rows', message, locate(Math.min(width, widths[y]), y));
}

/** The most frequent value. In a tie, the first to reach that count. */
export function commonest<Value>(values: Value[]): Value {
  const counts = new Map<Value, number>();
  let best = values[0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

export function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
