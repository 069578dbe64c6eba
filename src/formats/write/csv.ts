/** The one writer of tables that people open in a spreadsheet. */
import { stringify } from 'csv-stringify/browser/esm/sync';

/**
 * Where a formula could begin. Many spreadsheets split at semicolons or tabs. They then take our
 * quotes for text, so a cell may begin after any of those, or after a line end.
 */
const FORMULA_START = /(^|[;\t\r\n])(?=[ "]*[-=+@＝＋－＠])/g;

export interface TableStyle {
  /** Excel needs the byte order mark to take a file for UTF-8. */
  readonly bom?: boolean;
  readonly lineEnd?: '\r\n' | '\n';
}

/** CSV with a heading row. Text that could pass for a formula gets an apostrophe in front. */
export function formatTable(
  columns: readonly string[],
  rows: readonly object[],
  { bom = true, lineEnd = '\r\n' }: TableStyle = {},
): string {
  return stringify([...rows], {
    columns,
    header: true,
    bom,
    record_delimiter: lineEnd,
    quoted_match: /[;=+@\t\r\n]/,
    cast: { string: (text) => text.replace(FORMULA_START, "$1'") },
  });
}
