/** Measures a line drawing: where its posts stand, whatever the size of a cell. */
import { SchemaError } from './error.ts';
import { commonest, isFilled, placeIn, type Line } from './lines.ts';
import { POST, strokesOf, UPRIGHT } from './strokes.ts';

export interface Lattice {
  readonly rows: Line[];
  readonly strokes: Uint8Array[];
  /** For each column, all its strokes together. */
  readonly columns: Uint8Array;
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

export function measure(lines: Line[], extent: { left: number; right: number }): Lattice {
  const isBox = lines.some(({ text }) => /[┌-╋╒-╰]/.test(text));
  const hasPosts = ({ text }: Line): boolean =>
    isBox ? /[─━┌-═╒-╰╴-╻]/.test(text) : /[-=–—─]|^\s*[+oO][\s+oO]*$/.test(text);
  // A blank line between two lines of posts is a row of cells that has no wall at all.
  const rows = lines.filter(
    (line, at) => isFilled(line) || (!isBox && hasPosts(lines[at - 1]) && hasPosts(lines[at + 1])),
  );
  const isPostLine = rows.map(hasPosts);
  const postLines = isPostLine.flatMap((is, at) => (is ? [at] : []));

  const size = extent.right;
  const strokes = rows.map(({ text }) => strokesOf(text, extent.left, size));
  const ofPostLines = merged(
    strokes.filter((_, at) => isPostLine[at]),
    size,
  );
  const columns = merged([ofPostLines, ...strokes.filter((_, at) => !isPostLine[at])], size);
  const walls = indexesOf(columns, UPRIGHT);
  const posts = isBox ? walls : indexesOf(ofPostLines, POST);
  const all = [...new Set([...posts, ...walls])].sort((a, b) => a - b);
  if (all.length < 2 || postLines.length < 2) {
    const message = 'A line drawing needs at least one whole cell, with a post at each corner.';
    throw new SchemaError('misaligned', message, placeIn(rows[0], 0));
  }
  let across = pitchOf(posts);
  if (across === 0 || across > WIDEST_USUAL_CELL) across = pitchOf(all);
  // A pitch of 1 means that a post or a wall is misplaced. Go by the top line, to point at it later.
  const top = indexesOf(strokes[postLines[0]], POST | UPRIGHT);
  if (across === 1) across = Math.max(2, pitchOf(top));
  const left = all.find((column) => (column - (top.at(0) ?? all[0])) % across === 0) ?? all[0];

  let down = pitchOf([0, ...postLines, rows.length - 1]);
  if (isBox && down % 2 === 0) down = 2;
  if (!isBox && down === 1) throw unevenLines(rows, postLines);
  const right = left + Math.max(1, Math.floor((all[all.length - 1] - left) / across)) * across;
  return { rows, strokes, columns, left, right, across, down };
}

function merged(lines: Uint8Array[], size: number): Uint8Array {
  const all = new Uint8Array(size);
  for (const strokes of lines) {
    for (let index = 0; index < size; index++) all[index] |= strokes[index];
  }
  return all;
}

export function indexesOf(strokes: Uint8Array, bits: number): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < strokes.length; index++)
    if (strokes[index] & bits) indexes.push(index);
  return indexes;
}

/** The largest spacing that all the positions keep to. */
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
