/** An .xlsx workbook as the text that copying its cells would give. */
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '#engine/typed-text.ts';
import { withNumbersAsShown } from './workbook-numbers.ts';

const MOST_UNPACKED_BYTES = 16 * 1024 * 1024;
/** The library fills in every cell up to the last, however few hold anything. */
const MOST_CELLS = 2_000_000;
const TOO_LARGE = 'This workbook is too large. Copy the cells that you need, and paste them.';

export async function workbookText(bytes: Uint8Array): Promise<string> {
  try {
    const sheets = await readWorkbook(bounded(bytes).buffer);
    const rows = sheets.find(({ data }) => data.length > 0)?.data ?? [];
    return rows.map((row) => `${row.map(cellText).join('\t')}\t\n`).join('');
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      'This file is no .xlsx workbook, or it is damaged. Save it as .xlsx or CSV, or copy its cells and paste them.',
    );
  }
}

/**
 * The workbook's XML, checked for size and packed again with no compression. The library would
 * unpack any amount, and large parts in a worker that the pages' security policy forbids.
 */
function bounded(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((unpacked += originalSize) > MOST_UNPACKED_BYTES) throw new InputError(TOO_LARGE);
      return true;
    },
  });
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpanned(strFromU8(part)), 0);
  if (cells > MOST_CELLS) throw new InputError(TOO_LARGE);
  return zipSync(withNumbersAsShown(parts), { level: 0 });
}

/** From A1 to the farthest row and column that a sheet names. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    const column = Array.from(letters).reduce(
      (sum, letter) => 26 * sum + parseInt(letter, 36) - 9,
      0,
    );
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  const isPlain = typeof value === 'string' || typeof value === 'boolean';
  const text = isPlain ? String(value).replace(/\s+/g, ' ') : '';
  return text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
}
