export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** The milliseconds that each of `count` calls takes, after a tenth as many to warm up. */
export function timesOf(count: number, work: (index: number) => unknown): number[] {
  for (let index = 0; index < count / 10; index++) work(count + index);
  return Array.from({ length: count }, (_, index) => {
    const start = performance.now();
    work(index);
    return performance.now() - start;
  });
}

/** A number that is not whole is rounded to three significant digits. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const cell = (value: string | number): string =>
    typeof value === 'string'
      ? value
      : value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });
  const columns = Object.keys(rows[0]);
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => Object.values(row).map(cell)),
  ];
  console.log(`\n### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`);
}
