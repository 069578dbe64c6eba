/** Measures a line drawing: where its posts stand, whatever the size of a cell. */
import { SchemaError } from './error.ts';
import { commonest, extentOf, isFilled, placeIn, type Line } from './lines.ts';
import { POST, strokeAt, UPRIGHT } from './strokes.ts';

export interface Lattice {
  readonly rows: Line[];
  /** The index in a line of the first post, and of the last. */
  readonly left: number;
  readonly right: number;
  /** Characters from one post to the next. */
  readonly across: number;
  /** Lines from one post to the next. In a compact box drawing it is 1. */
  readonly down: number;
}

const WIDEST_USUAL_CELL = 4;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function measure(lines: Line[]): Lattice {
  const isBox = lines.some(({ text }) => /[┌-╋╒-╰]/.test(text));
  const hasPosts = ({ text }: Line): boolean =>
    isBox ? /[─━┌-═╒-╰╴-╻]/.test(text) : /[-=–—─]|^\s*[+oO][\s+oO]*$/.test(text);
  // A blank line between two lines of posts is a row of cells that has no wall at all.
  const rows = lines.filter(
    (line, at) => isFilled(line) || (!isBox && hasPosts(lines[at - 1]) && hasPosts(lines[at + 1])),
  );
  const postLines = rows.flatMap((row, at) => (hasPosts(row) ? [at] : []));

  const size = extentOf(rows).right;
  const posts = columnsOf(isBox ? rows : rows.filter(hasPosts), isBox ? UPRIGHT : POST, size);
  const walls = columnsOf(rows, UPRIGHT, size);
  const all = [...new Set([...posts, ...walls])].sort((a, b) => a - b);
  if (all.length < 2 || postLines.length < 2) {
    const message = 'A line drawing needs at least one whole cell, with a post at each corner.';
    throw new SchemaError('misaligned', message, placeIn(rows[0], 0));
  }
  let across = pitchOf(posts);
  if (across === 0 || across > WIDEST_USUAL_CELL) across = pitchOf(all);
  // Something is out of line. The top line then says where posts belong, and the reader finds it.
  const top = columnsOf([rows[postLines[0]]], POST | UPRIGHT, size);
  if (across === 1) across = Math.max(2, pitchOf(top));
  const left = all.find((column) => (column - (top.at(0) ?? all[0])) % across === 0) ?? all[0];

  let down = pitchOf([0, ...postLines, rows.length - 1]);
  if (isBox && down % 2 === 0) down = 2;
  if (!isBox && down === 1) throw unevenLines(rows, postLines);
  const right = left + Math.max(1, Math.floor((all[all.length - 1] - left) / across)) * across;
  return { rows, left, right, across, down };
}

/** The columns in which any of the rows has such a stroke, in order. */
function columnsOf(rows: Line[], bits: number, size: number): number[] {
  const found = new Uint8Array(size);
  for (const { text } of rows) {
    const end = Math.min(size, text.length);
    for (let index = 0; index < end; index++) found[index] |= strokeAt(text, index);
  }
  const columns: number[] = [];
  for (let index = 0; index < size; index++) if (found[index] & bits) columns.push(index);
  return columns;
}

function pitchOf(positions: number[]): number {
  return positions.reduce((pitch, position) => gcd(position - positions[0], pitch), 0);
}

function unevenLines(rows: Line[], postLines: number[]): SchemaError {
  const gaps = postLines.slice(1).map((line, at) => line - postLines[at]);
  const usual = Math.max(2, commonest(gaps));
  const odd = postLines.find((line, at) => line !== at * usual) ?? rows.length - 1;
  const message =
    'Lines of posts and lines of cells must take turns, and one is missing near here.';
  return new SchemaError('misaligned', message, placeIn(rows[odd], 0));
}
