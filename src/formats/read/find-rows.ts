/** Finds a maze among titles, headers, fences, notes and blank lines. */
import type { Grid } from '#engine/tiles/schema.ts';
import { quote } from './error.ts';
import type { RowStyle, Warning } from './family.ts';
import { countOf, isFilled, sampleOf, type Line } from './lines.ts';

const JUDGED_LINES = 120;
const MAX_BORDER_GAP = 3;
export const SIZE_HEADER = /^(\d+)[\s,;x×]+(\d+)[\s,;]*$/;
/** Markdown's fence, and the line that tells Excel the separator. */
const WRAPPING = /^(```|~~~|"?sep=)/i;

/** A run of rows, as indexes into the lines. `to` is the line after it. */
interface Section {
  from: number;
  to: number;
  width: number;
  hasStart: boolean;
}

/** The style in which most of the file's head is drawn. */
export function findStyle(lines: Line[], styles: RowStyle[]): RowStyle | undefined {
  const samples = lines.filter(isFilled).slice(0, JUDGED_LINES).map(sampleOf);
  const scores = styles.map(({ isRow }) => samples.filter(isRow).join('').length);
  const best = Math.max(...scores);
  return best > 0 ? styles[scores.indexOf(best)] : undefined;
}

/** Of several mazes, the first that has a start. The style must have a row among the lines. */
export function findRows(allLines: Line[], style: RowStyle): Line[] {
  const lines = isDoubleSpaced(allLines) ? allLines.filter(isFilled) : allLines;
  const sections: Section[] = [];
  for (const next of sectionsOf(lines, style)) {
    const last = sections.at(-1);
    if (last && continues(lines, last, next, style)) {
      last.to = next.to;
      last.hasStart ||= next.hasStart;
    } else sections.push(next);
  }
  const area = ({ from, to, width }: Section): number => (to - from) * width;
  const largest = Math.max(...sections.map(area));
  const mazes = sections.filter((section) => area(section) >= largest / 4);
  const { from, to } = mazes.find(({ hasStart }) => hasStart) ?? mazes[0];
  const rows = lines.slice(from, to);
  return style.trim?.(rows) ?? rows;
}

function isDoubleSpaced(lines: Line[]): boolean {
  const filled = lines.filter(isFilled);
  return (
    filled.length > 3 && filled.every((line, at) => filled[at + 1]?.number !== line.number + 1)
  );
}

/** Each run of filled lines, from its first row to its last. */
function* sectionsOf(lines: Line[], { isRow, start }: RowStyle): Generator<Section> {
  for (let end = 0; end < lines.length; end++) {
    let from = end;
    while (end < lines.length && isFilled(lines[end])) end++;
    let to = end;
    while (from < to && !isRow(sampleOf(lines[from]))) from++;
    while (to > from && !isRow(sampleOf(lines[to - 1]))) to--;
    if (from === to) continue;
    const rows = lines.slice(from, to);
    const width = Math.max(...rows.map(({ text }) => text.trimEnd().length));
    const hasStart = rows.some((row) => start.test(row.text) && isRow(sampleOf(row)));
    yield { from, to, width, hasStart };
  }
}

/** Whether blank lines merely interrupt one maze. */
function continues(lines: Line[], last: Section, next: Section, style: RowStyle): boolean {
  if (lines.slice(last.to, next.from).some(isFilled)) return false;
  if (last.hasStart && next.hasStart) return false;
  if (Math.min(last.width, next.width) < Math.max(last.width, next.width) / 2) return false;
  const isBorder = ({ text }: Line): boolean =>
    countOf(style.floor, text.trim()) <= Math.min(MAX_BORDER_GAP, text.length / 6);
  // Solid wall is no maze of its own.
  const areWhole = [last, next].every(
    ({ from, to }) =>
      to - from >= 3 && new Set(lines.slice(from, to).map(({ text }) => text.trim())).size > 1,
  );
  return !(areWhole && isBorder(lines[last.to - 1]) && isBorder(lines[next.from]));
}

/** Says what was left out above and below the rows. A correct size header gives no warning. */
export function skippedWarnings(lines: Line[], rows: Line[], grid: Grid): Warning[] {
  const isText = (line: Line): boolean => isFilled(line) && !WRAPPING.test(sampleOf(line));
  const above = lines.slice(0, rows[0].number - 1).filter(isText);
  const below = lines.slice(rows[rows.length - 1].number).filter(isText);
  const header = above.find((line) => SIZE_HEADER.test(sampleOf(line)));
  const titles = above.filter((line) => line !== header);
  return [
    ...(header ? sizeWarnings(header, grid) : []),
    ...[titles, below].filter(({ length }) => length > 0).map(skipped),
  ];
}

export function skipped([first, ...more]: Line[]): Warning {
  const which = more.length > 0 ? `Lines ${first.number} to ${more.at(-1)?.number ?? ''}` : '';
  const subject = which ? `${which} were` : `Line ${first.number} was`;
  const message = `${subject} not read as part of the maze: ${quote(sampleOf(first))}.`;
  return { code: 'skipped_text', message, line: first.number };
}

function sizeWarnings(header: Line, { width, height }: Grid): Warning[] {
  const sides = (sampleOf(header).match(/\d+/g) ?? []).map(Number);
  const [short, long] = sides.toSorted((a, b) => a - b);
  const matches = (toTiles: (side: number) => number): boolean =>
    toTiles(short) === Math.min(width, height) && toTiles(long) === Math.max(width, height);
  if (matches((tiles) => tiles) || matches((cells) => 2 * cells + 1)) return [];
  const says = `Line ${header.number} says ${sides.join(' by ')}`;
  const message = `${says}, and the maze has ${width} by ${height} tiles.`;
  return [{ code: 'size_mismatch', message, line: header.number }];
}
