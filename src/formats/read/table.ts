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
    return toText(bytes);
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
  try {
    return parse(body, {
      delimiter: DELIMITER_LINE.exec(text)?.[1] ?? commonest,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    }).map((row) => {
      const cells = row.map(tidyText);
      while (cells.at(-1) === '') cells.pop();
      return cells;
    });
  } catch {
    throw new InputError('The list has a quotation mark that is never closed.');
  }
}
