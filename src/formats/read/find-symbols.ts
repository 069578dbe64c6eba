/** Finds a grid of any symbols among titles and notes. */
import { SchemaError } from './error.ts';
import type { RowStyle } from './family.ts';
import { areLabels } from './fields.ts';
import { findRows, SIZE_HEADER } from './find-rows.ts';
import { gives, namedSymbols, ROLE_NAMES, type Legend } from './legend.ts';
import { requireSize, type ReadLimits } from './limits.ts';
import { commonWidth, countOf, placeIn, sampleOf, type Line } from './lines.ts';
import { findSplitter, type Splitter } from './split-symbols.ts';
import { Palette, tableOf, type SymbolTable } from './symbols.ts';

interface Row extends Line {
  /** Indexes into the palette. */
  readonly cells: Uint16Array;
  /** Where its first symbol stands that is no space, and where its last ends. */
  readonly left: number;
  readonly right: number;
}

interface FoundSymbols {
  readonly table: SymbolTable;
  /** The lines that it was made of. */
  readonly rows: Line[];
  /** Lines inside the maze that were blank. */
  readonly blanks: Line[];
}

const SPACE = 0;
/** Room for indentation and row labels. */
const SPARE_COLUMNS = 100;

/** In a sketch, `#` is a symbol of the maze, `S` its start mark, and `?` any other symbol. */
const SKETCHED_ROWS: RowStyle = {
  isRow: (sample) => countOf(/[#S]/g, sample) > countOf(/\?/g, sample),
  start: /S/,
  floor: /[ S]/g,
};

export function findSymbols(
  lines: Line[],
  legend: Legend,
  limits: ReadLimits,
  { keepsBlanks = false } = {},
): FoundSymbols | undefined {
  const splitter = findSplitter(lines, legend);
  const palette = new Palette();
  palette.indexOf(' ');
  const all = lines.map((line) => rowOf(line, splitter, palette, limits));
  const { symbols } = palette;
  const named = (...roles: typeof ROLE_NAMES): string[] =>
    roles.flatMap((role) => namedSymbols(legend, role, symbols));

  const sketches = sketch(all, symbols, named(...ROLE_NAMES), named('startMark'));
  if (!sketches.some((line) => SKETCHED_ROWS.isRow(sampleOf(line)))) return undefined;
  let rows = findRows(sketches, SKETCHED_ROWS).map(({ number }) => all[number - 1]);
  const end = Math.max(...rows.map(({ right }) => right));
  const hasSpaces = rows.some(
    ({ cells, left, right }) => right > 0 && cells.subarray(left, end).includes(SPACE),
  );
  // Spaces that have a meaning of their own are tiles even in the margin.
  const isLiteral =
    named(...ROLE_NAMES).includes(' ') ||
    (hasSpaces && gives(legend, 'floor') && !gives(legend, 'wall'));
  const blanks = rows.filter(({ right }) => right === 0);
  if (!keepsBlanks)
    rows = rows.filter((row) => row.right > 0 || (isLiteral && row.cells.length > 0));
  if (isLiteral && !splitter.hasFields) rows = withMargins(rows, all);

  const labelOf = (row: Row, x: number): string => symbols[row.cells[x]];
  const isHeader = (row: Row): boolean =>
    areLabels(Array.from(row.cells.subarray(row.left, row.left + 6), (cell) => symbols[cell]));
  if (splitter.hasFields && rows.length > 1 && isHeader(rows[0])) rows = rows.slice(1);
  const hasLabels = splitter.hasFields && areLabels(rows.map((row) => labelOf(row, 0)));
  const indentation = Math.min(...rows.filter((row) => row.right > 0).map((row) => row.left));
  const left = hasLabels ? 1 : isLiteral ? 0 : indentation;

  const locate: SymbolTable['locate'] = ({ x, y }) =>
    placeIn(rows[y], splitter.indexOf(rows[y].text, left + x));
  const widths = rows.map((row) => (isLiteral ? row.cells.length : row.right) - left);
  const isPadded = hasSpaces || isLiteral || keepsBlanks;
  const width = isPadded ? Math.max(...widths) : commonWidth(widths, (x, y) => locate({ x, y }));
  const symbolAt = (x: number, y: number): string => symbols[rows[y].cells[left + x] ?? SPACE];
  const table = tableOf({ width, height: rows.length }, limits, symbolAt, locate);
  return { table, rows, blanks };
}

export function noSymbols(): SchemaError {
  return new SchemaError('unknown_format', 'No grid of symbols was found in the file.');
}

function rowOf(line: Line, splitter: Splitter, palette: Palette, limits: ReadLimits): Row {
  const most = limits.maxSide + SPARE_COLUMNS;
  const symbols = splitter.split(line.text, most);
  if (symbols.length === most) requireSize(most, 0, limits);
  const cells = new Uint16Array(
    symbols.map((one) => (one === '\t' ? SPACE : palette.indexOf(one))),
  );
  const isDrawn = (cell: number): boolean => cell !== SPACE;
  return {
    ...line,
    cells,
    left: cells.findIndex(isDrawn),
    right: cells.findLastIndex(isDrawn) + 1,
  };
}

/** Redraws each line in the characters of `SKETCHED_ROWS`, by which the maze can be found. */
function sketch(rows: Row[], symbols: string[], named: string[], starts: string[]): Line[] {
  const weights = new Map<number, number>();
  for (const { right } of rows) weights.set(right, (weights.get(right) ?? 0) + right);
  const [[usual]] = [...weights].sort(([, a], [, b]) => b - a);
  const typical = rows.filter(({ right }) => right === usual);

  // The maze's own symbols are those that several rows of its width have.
  const rowCounts = symbols.map(() => 0);
  for (const { cells } of typical) for (const cell of new Set(cells)) rowCounts[cell]++;
  const strokes = symbols.map((symbol, cell) => {
    if (cell === SPACE) return ' ';
    if (starts.includes(symbol)) return 'S';
    return named.includes(symbol) || rowCounts[cell] >= Math.min(2, typical.length) ? '#' : '?';
  });
  const redrawn = ({ cells, right }: Row): string => {
    const text = Array.from(cells, (cell) => strokes[cell]).join('');
    // A line of just the right width gets the benefit of the doubt.
    const own = countOf(/[#S]/g, text);
    const isLikely = right === usual && own > 0 && (own >= right / 3 || new Set(cells).size <= 3);
    return isLikely ? text.replaceAll('?', '#') : text;
  };
  const isSize = (row: Row): boolean =>
    row.right < usual / 2 + 2 &&
    row.right !== usual &&
    (SIZE_HEADER.test(sampleOf(row)) || /^\d{1,4}$/.test(sampleOf(row)));
  return rows.map((row) => ({
    number: row.number,
    text: isSize(row) ? '?' : redrawn(row),
  }));
}

/** Adds the lines of spaces above and below that are as wide as the maze. */
function withMargins(rows: Row[], all: Row[]): Row[] {
  const width = Math.max(...rows.map(({ right }) => right));
  const isMargin = (row?: Row): boolean => row?.right === 0 && row.cells.length >= width;
  const [first, last] = [rows[0].number - 1, rows[rows.length - 1].number];
  let [from, to] = [first, last];
  while (isMargin(all[from - 1])) from--;
  while (isMargin(all[to])) to++;
  return [...all.slice(from, first), ...rows, ...all.slice(last, to)];
}
