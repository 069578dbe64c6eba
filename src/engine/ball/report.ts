import { toDecimals } from '../decimals.ts';
import type { BounceRow } from './bounces.ts';

export const REPORT_FILE_NAME = 'Result_Table.txt';
export const BOUNCE_COLUMNS = ['No', 'Rebound height', 'Total vertical distance'] as const;
const REPORT_DECIMALS = 6;
const TABLE_DECIMALS = 3;

/** The text of Result_Table.txt: numbers only, separated by tabs, each row ending in a newline. */
export function report(rows: readonly BounceRow[]): string {
  const fixed = (feet: number): string => toDecimals(feet, REPORT_DECIMALS);
  return rows.map((row) => `${row.no}\t${fixed(row.height)}\t${fixed(row.distance)}\n`).join('');
}

/** An exact value is short ("7.5"), and a rounded one keeps all three decimals ("1.780"). */
export function formatFeet(feet: number): string {
  const rounded = toDecimals(feet, TABLE_DECIMALS);
  return Math.abs(feet - Number(rounded)) < 1e-9 ? String(Number(rounded)) : rounded;
}

/** The three lines that follow the table. */
export function bounceSummary(rows: readonly BounceRow[]): string[] {
  const distance = formatFeet(rows.at(-1)?.distance ?? 0);
  return [
    `Number of bounces: ${rows.length}`,
    `Total vertical distance: ${distance} ${distance === '1' ? 'foot' : 'feet'}`,
    'The bouncing is stopped and the task completed...',
  ];
}

/** The table and its summary as the page words them, in columns, ending in a newline. */
export function formatBounceTable(rows: readonly BounceRow[]): string {
  const cells = [
    BOUNCE_COLUMNS,
    ...rows.map(({ no, height, distance }) => [`${no}`, formatFeet(height), formatFeet(distance)]),
  ];
  const widths = BOUNCE_COLUMNS.map((_, at) => Math.max(...cells.map((row) => row[at].length)));
  const lines = cells.map((row) => row.map((cell, at) => cell.padStart(widths[at])).join('  '));
  return [...lines, '', ...bounceSummary(rows), ''].join('\n');
}
