/** Rows of text from a table: typed, pasted from a spreadsheet, or saved as CSV or as a workbook. */
import { parse } from 'csv-parse/browser/esm/sync';
import { InputError } from '#engine/typed-text.ts';
import { tidyText } from '../words.ts';
import { toText } from './decode.ts';
import { SchemaError } from './error.ts';

/** A workbook may be larger, since most of it is styles and pictures. */
export const TABLE_LIMITS = { textBytes: 256 * 1024, fileBytes: 4 * 1024 * 1024 };

/** Row `n` of the file is at index `n - 1`. Rows differ in length, and a blank one has no cells. */
export type Table = string[][];

const DELIMITERS = ['\t', ';', '|', ','];
const LINE_ENDS = ['\r\n', '\n', '\r'];
/** The line on which Excel may name the delimiter. */
const DELIMITER_LINE = /^"?sep=(.)"?.*/i;

export function requireTableSize(bytes: number, most = TABLE_LIMITS.fileBytes): void {
  if (bytes > most)
    throw new InputError(`A list may be up to ${most / 1024} KB, and this is larger.`);
}

/** Every fault is an `InputError`. Of a workbook, the first sheet that holds anything is read. */
export async function readTable(input: string | Uint8Array): Promise<Table> {
  return tableOf(typeof input === 'string' ? input : await tableText(input));
}

/** A file as text for `tableOf`, which a page can show in a field. A workbook gets tabs. */
export async function tableText(bytes: Uint8Array): Promise<string> {
  requireTableSize(bytes.length);
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  const text = isZip ? await (await import('./workbook.ts')).workbookText(bytes) : plainText(bytes);
  requireTableSize(text.length, TABLE_LIMITS.textBytes);
  return text;
}

function plainText(bytes: Uint8Array): string {
  try {
    const text = toText(bytes);
    // A file that is not Unicode is read as Western, which turns other alphabets into runs of accents.
    if (/[\xa1-\xff]{4}/.test(text) && new TextDecoder().decode(bytes).includes('\uFFFD')) {
      throw new InputError(
        'This file does not say which alphabet it is in. Save it as "CSV UTF-8" or .xlsx, or copy its cells and paste them.',
      );
    }
    return text;
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    throw new InputError(
      'This file is neither text nor an .xlsx workbook. Save it as .xlsx or CSV, or copy its cells and paste them.',
    );
  }
}

/** The delimiter is the one that most lines hold. */
export function tableOf(text: string): Table {
  requireTableSize(text.length, TABLE_LIMITS.textBytes);
  const body = text.replace(DELIMITER_LINE, '');
  const lines = body.replace(/"[^"]*"/g, '').split(/[\r\n]+/);
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const [commonest] = [...DELIMITERS].sort((one, other) => linesWith(other) - linesWith(one));
  const named = DELIMITER_LINE.exec(text)?.[1] ?? commonest;
  // Rows may be pasted from a spreadsheet among those that were typed.
  const delimiter = named === '|' ? ['|', '\t'] : named;
  return rowsOf(body, delimiter).map((row) => {
    const cells = row.map(tidyText);
    while (cells.at(-1) === '') cells.pop();
    return cells;
  });
}

/** A quotation mark that is never closed stays in its cell, and costs no other row. */
function rowsOf(text: string, delimiter: string | string[]): Table {
  const options = { delimiter, record_delimiter: LINE_ENDS, relax_column_count: true };
  try {
    const rows = parse(text, { ...options, relax_quotes: true });
    if (!rows.flat().some((cell) => /^".*[\r\n]/.test(cell))) return rows;
  } catch {
    // The mark ran on to the end.
  }
  const lines = text.split(/\r\n|\n|\r/);
  if (lines.length === 1) return parse(text, { ...options, quote: false });
  return lines.map((line) => rowsOf(line, delimiter).at(0) ?? []);
}
