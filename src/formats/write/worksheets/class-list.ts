/** The names in a class list: typed, pasted from a spreadsheet, or exported by a school's system. */
import { parse } from 'csv-parse/browser/esm/sync';
import { InputError } from '#engine/typed-text.ts';
import { toText } from '#formats/read/decode.ts';
import { SchemaError } from '#formats/read/error.ts';
import { tidyText } from './labels.ts';

export const MAX_LIST_BYTES = 256 * 1024;

/** Counted from 1. With `all`, every entry is a name, and with `lines` every line. */
export type NameColumn = number | 'all' | 'lines';

export interface ClassList {
  /** Those that hold words, each with its heading or its first entries. */
  readonly columns: readonly { readonly number: number; readonly title: string }[];
  /** There is none, and there are no names, if it can't be told and must be chosen. */
  readonly column?: NameColumn;
  readonly names: readonly string[];
}

export interface ListChoices {
  readonly column?: NameColumn;
  readonly firstNames?: boolean;
}

/** Of the columns with such a heading, the one that comes first here holds the names. */
const HEADINGS = [
  /^((pupil|student|child|legal)('?s)? ?)?(preferred|nick) ?(first ?|fore)?names?$|^known as$/,
  /^((pupil|student|child|legal)('?s)? ?)?(first|given|fore|christian) ?names?$|^(first|vorname|prénom|nombre|nome|voornaam|imię|имя)s?$/,
  /^((pupil|student|child|learner|full)('?s)? ?)?names?$|^(pupil|student|learner)s?$|^(child|children|nom|naam|schüler|élève|alumno|фио)$/,
];
const OTHER_HEADING = /^(last|family|sur) ?name$|^(last|nachname|apellidos?|e-?mail|class|id)$/;
const TOTAL = /^total\b/i;
const SUFFIX = /^\s*(jn?r|sn?r|ii|iii|iv)\.?\s*$/i;
const MOST_TITLE_ROWS = 10;
const LIST_MARK = /^(\d+[.):]?\s+|\d+[.)]|[-–*•·]\s*)/;

const isWord = (entry = ''): boolean => /\p{L}/u.test(entry) && !entry.includes('@');
const asHeading = (entry: string): string =>
  entry
    .toLowerCase()
    .replace(/[_:.()]/g, ' ')
    .replace('’', "'")
    .trim();

export function requireListSize(bytes: number): void {
  if (bytes > MAX_LIST_BYTES)
    throw new InputError(
      `A class list may be up to ${MAX_LIST_BYTES / 1024} KB, and this is larger.`,
    );
}

export function classListText(bytes: Uint8Array): string {
  requireListSize(bytes.length);
  try {
    return toText(bytes);
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    throw new InputError(
      'This class list is no plain text. Save it as CSV or text, or copy its names and paste them.',
    );
  }
}

export function readClassList(text: string, choices: ListChoices = {}): ClassList {
  requireListSize(text.length);
  const table = rowsOf(text);
  const isHeading = (entry: string): boolean =>
    [...HEADINGS, OTHER_HEADING].some((heading) => heading.test(asHeading(entry)));
  // The last such row, since a title above it may be "Class" or "Pupils".
  const headings = table.slice(0, MOST_TITLE_ROWS).findLast((row) => row.some(isHeading)) ?? [];
  const headingRow = table.findIndex((row) => row.join() === headings.join());
  const rows = table
    .slice(headingRow + 1)
    .filter((row) => row.join() !== headings.join() && !row.some((entry) => TOTAL.test(entry)));

  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const entriesIn = (index: number): string[] => rows.map((row) => row[index]).filter(isWord);
  const columns = Array.from({ length: width }, (_, index) => index)
    .filter((index) => entriesIn(index).length > 0)
    .map((index) => ({
      number: index + 1,
      title: headings[index] || entriesIn(index).slice(0, 3).join(', '),
    }));

  // One heading over several columns may be a title, or head names such as García, Lucía.
  const isInDoubt = headings.length === 1 && columns.length > 1;
  const headed = (isInDoubt ? [] : HEADINGS).flatMap((heading) =>
    columns.filter(({ number }) => heading.test(asHeading(headings[number - 1] ?? ''))),
  );

  const isPlain = columns.length <= 1 || (rows.length === 1 && headingRow < 0);
  const column = choices.column ?? headed.at(0)?.number ?? (isPlain ? 'all' : undefined);
  if (column === undefined) return { columns, names: [] };

  // A column of preferred names is often filled for a few pupils only.
  const standIns = choices.column ? [] : headed.map(({ number }) => number);
  const nameIn = (row: string[], first: number): string[] =>
    [first, ...standIns]
      .map((number) => row[number - 1])
      .filter(isWord)
      .slice(0, 1);
  const entries = rows.flatMap((row) => {
    if (column === 'lines') return row.filter(isWord).join();
    return column === 'all' ? row.filter(isWord) : nameIn(row, column);
  });
  return { columns, column, names: entries.map((entry) => nameOf(entry, choices.firstNames)) };
}

function rowsOf(text: string): string[][] {
  // Comments go, and the line on which Excel may name the separator.
  const body = text.replace(/^("?sep=|#\s).*/gim, '');
  const lines = body.replace(/"[^"]*"/g, '').split(/[\r\n]+/);
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const [delimiter] = ['\t', ';', '|', ','].sort((one, other) => linesWith(other) - linesWith(one));
  try {
    const rows = parse(body, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    });
    return rows.map((row) => row.map(tidyText)).filter((row) => row.some(isWord));
  } catch {
    throw new InputError('The class list has a quotation mark that is never closed.');
  }
}

/** "3. García, Lucía" is Lucía García, and "King, Martin, Jr." is Martin King Jr. */
function nameOf(entry: string, firstOnly = false): string {
  const name = entry
    .replace(LIST_MARK, '')
    .split(',')
    .reverse()
    .sort((one, other) => Number(SUFFIX.test(one)) - Number(SUFFIX.test(other)))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
  return firstOnly ? name.split(' ')[0] : name;
}
