import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTable } from './csv.ts';

const tableOf = (name: string) =>
  formatTable(['rank', 'name', 'change'], [{ rank: 1, name, change: -2 }], { bom: false });

test('puts an apostrophe wherever a formula could begin, and leaves numbers alone', () => {
  expect(tableOf('a;=1+1;')).toBe('rank,name,change\r\n1,"a;\'=1+1;",-2\r\n');
  expect(parse(tableOf('=1+1'))[1]).toEqual(['1', "'=1+1", '-2']);
  expect(parse(tableOf('Anne-Marie; "Jo", a@b'))[1][1]).toBe('Anne-Marie; "Jo", a@b');
});

test('no cell is a formula, whether the file is split at commas, semicolons or tabs', async () => {
  const unit = fc.constantFrom(...'a1=+-@;,\t\n\r" ');
  await fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      const text = tableOf(name);
      const cells = [parse(text)[1][1], ...text.split(/[;\t\r\n]/)];
      expect(cells.filter((cell) => /^[ "]*[-=+@]/.test(cell))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
