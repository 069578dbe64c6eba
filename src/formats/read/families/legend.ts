/** Any grid of symbols, once its user has said what they mean. */
import type { Suggestion } from '../advice.ts';
import { applyLegend, guessLegends } from '../apply-legend.ts';
import { blankRowWarnings, paddingWarnings } from '../characters.ts';
import { SchemaError } from '../error.ts';
import type { HeaderFamily, RawSchema, TextFile } from '../family.ts';
import { findStyle, skippedWarnings } from '../find-rows.ts';
import { findSymbols, noSymbols } from '../find-symbols.ts';
import { gives, hasLegend, ROLE_NAMES, textsOf } from '../legend.ts';
import { isFilled, sampleOf, splitLines, type Line } from '../lines.ts';
import { lineDrawing, withMarks } from './line-drawing.ts';

const MIN_GUESSED_SIDE = 3;
/** A longer file is judged by this much, so that its refusal stays quick. */
const GUESSED_LENGTH = 2 * 1024 * 1024;

export const legend: HeaderFamily = {
  label: 'a grid with a legend',
  readFile(file) {
    const { options } = file;
    if (!hasLegend(options)) return undefined;
    return gives(options, 'wall', 'floor') || !isDrawing(file) ? readSymbols(file) : undefined;
  },
};

function isDrawing({ lines, options }: TextFile): boolean {
  const filled = lines().filter(({ text }) => /\S/.test(text));
  const drawn = withMarks(filled, options).filter((line) => findStyle([line], [lineDrawing.style]));
  return drawn.length > filled.length / 2;
}

function readSymbols(file: TextFile, keepsBlanks = false): RawSchema {
  const { options, limits } = file;
  const lines = linesOf(file);
  const found = findSymbols(lines, options, limits, { keepsBlanks });
  if (!found) throw noSymbols();
  const { table, rows, blanks } = found;
  const raw = applyLegend(table, options);
  const isPadded = (row: Line, y: number): boolean =>
    isFilled(row) && (table.locate({ x: table.width - 1, y })?.column ?? 0) > row.text.length;
  const short = table.symbols.includes(' ') ? rows.filter(isPadded) : [];
  raw.warnings.unshift(
    ...skippedWarnings(lines, rows, raw.grid),
    ...paddingWarnings(short, Infinity, 'spaces'),
    ...blankRowWarnings(blanks, rows),
  );
  const hasLeftOut = blanks.some((blank) => !rows.some(({ number }) => number === blank.number));
  return hasLeftOut && !keepsBlanks
    ? { ...raw, withBlankRows: () => readSymbols(file, true) }
    : raw;
}

function linesOf({ text, options, limits, lines }: TextFile): Line[] {
  const namesQuote = ROLE_NAMES.some((role) => /["']/.test(textsOf(options[role]).join('')));
  return namesQuote ? splitLines(text, limits, { keepsQuotes: true }) : lines();
}

/** For a file that no family could read. Nothing, if it doesn't look like a grid either. */
export function suggestLegends({ text, limits }: TextFile): Suggestion[] | undefined {
  try {
    const head =
      text.length > GUESSED_LENGTH
        ? text.slice(0, text.lastIndexOf('\n', GUESSED_LENGTH) + 1)
        : text;
    const table = findSymbols(splitLines(head, limits), {}, limits)?.table;
    const isGrid = table && Math.min(table.width, table.height) >= MIN_GUESSED_SIDE;
    return isGrid ? guessLegends(table) : undefined;
  } catch (error) {
    if (error instanceof SchemaError) return undefined;
    throw error;
  }
}

const SO_LONG = { wall: '1', startMark: 'Pp', doorMark: 'Ee' };

/** The `.ber` maps of 42's so_long: 1 and 0, P to E, with C to collect and other letters for foes. */
export const soLong: HeaderFamily = {
  label: 'a so_long map',
  knowsWalls: true,
  readFile(file) {
    const filled = file.lines().filter(isFilled);
    const rows = filled.filter((line) => /^1[01a-z]+$/i.test(sampleOf(line)));
    const hasPlayer = rows.some(({ text }) => /p/i.test(text));
    if (hasLegend(file.options) || !hasPlayer || rows.length < filled.length / 2) return undefined;
    const raw = readSymbols({ ...file, options: SO_LONG });
    return { ...raw, warnings: raw.warnings.filter(({ code }) => code !== 'unused_symbol') };
  },
};
