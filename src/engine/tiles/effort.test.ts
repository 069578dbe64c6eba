import { expect, test } from 'vitest';
import { effortOf } from '../play/effort.ts';
import { generateMaze } from '../cells/generate.ts';
import { mazeToSchema } from '../cells/to-schema.ts';
import { schemaEffort } from './effort.ts';
import { fromSchemaObject } from './schema-object.ts';

const row = (text) =>
  fromSchemaObject({
    width: text.length,
    height: 1,
    rows: [text],
    start: { x: text.indexOf('S'), y: 0 },
    doors: [{ x: text.indexOf('D'), y: 0 }],
  });

test('a corridor takes its length, a wrong turn more, and a shut door has no effort', () => {
  expect(schemaEffort(row('S...D'))).toBe(4);
  expect(schemaEffort(row('...S...D'))).toBeGreaterThan(4);
  expect(schemaEffort(row('S.#.D'))).toBeUndefined();
});

test('as tiles, mazes take about twice the effort, since a step becomes two', () => {
  const mazes = Array.from({ length: 30 }, (_, seed) => generateMaze({ seed: String(seed) }));
  const total = (efforts) => efforts.reduce((sum, effort) => sum + effort);
  const ratio = total(mazes.map(mazeToSchema).map(schemaEffort)) / total(mazes.map(effortOf));
  expect(ratio).toBeCloseTo(2, 0);
});
