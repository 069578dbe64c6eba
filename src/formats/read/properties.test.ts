import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLES } from '#tests/support/maze-files.ts';
import { schemaOf } from '#tests/support/search.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { algorithmsFor } from '#engine/tiles/generate/options.ts';
import { SHAPES } from '#engine/tiles/generate/shapes.ts';
import { formatCsv, formatSchema, toSchemaObject } from '#engine/tiles/schema-object.ts';
import { SchemaError } from './error.ts';
import { parseSchema } from './read.ts';

const RUNS = { seed: 4, numRuns: 3000 };
const PIECES = [
  ...'#.SDE%PX*01231+-|o─│┌┘┼ \t,;"[]{}:\\\n\n\r\x1b█é',
  '"rows":',
  '```',
  '//',
  '/*',
  'Maze',
];
const bytes = fc.uint8Array({ maxLength: 200 });
const characters = fc.string({ unit: 'binary' });
const scrap = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60, size: 'max' });

const damagedSample = fc
  .tuple(
    fc.constantFrom(
      ...SAMPLES.map(([, , lines]) => lines.join('\n')),
      'type octile\nheight 2\nwidth 2\nmap\n@.\n..',
    ),
    fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...PIECES)), { maxLength: 4 }),
  )
  .map(([sample, edits]) =>
    edits.reduce((text, [where, cut, piece]) => {
      const at = where % (text.length + 1);
      return text.slice(0, at) + piece + text.slice(at + cut);
    }, sample),
  );

const sample = fc.constantFrom(...SAMPLES.map(([, , lines]) => lines.join('\n')));
const belowSample = (notes) => fc.tuple(sample, notes).map((parts) => parts.join('\n\nNotes\n'));
const withRows = (value) => [
  { rows: value, start: value, doors: value },
  { rows: ['S.D'], start: value, doors: value },
];

// Noise alone is nearly always refused, so each kind is also tried beside a maze.
test.for([
  [
    'bytes',
    fc.oneof(
      bytes,
      fc
        .tuple(sample, bytes)
        .map(([maze, noise]) => Buffer.concat([Buffer.from(`${maze}\n\nNotes\n`), noise])),
    ),
  ],
  ['characters', fc.oneof(characters, belowSample(characters))],
  ['scraps of mazes', fc.oneof(scrap, belowSample(scrap))],
  ['damaged mazes', damagedSample],
  [
    'JSON values',
    fc
      .jsonValue()
      .chain((value) => fc.constantFrom(...withRows(value).map((file) => JSON.stringify(file)))),
  ],
])('any %s give a sound schema or a SchemaError that is safe to print', async ([, inputs]) => {
  let readCount = 0;
  const holds = (input) => {
    let reading;
    try {
      reading = parseSchema(input);
    } catch (error) {
      if (!(error instanceof SchemaError)) throw error;
      expect(error.message + Object.values(error.excerpt ?? {}).join('')).not.toMatch(/\p{C}/u);
      if (error.excerpt) expect(Math.min(error.line, error.column)).toBeGreaterThan(0);
      return;
    }
    readCount++;
    const { schema, warnings } = reading;
    expect(schema).toEqual(schemaOf(formatSchema(schema).trimEnd().split('\n')));
    expect(schema.tiles.filter((tile) => tile === 2)).toHaveLength(1);
    expect(warnings.map(({ message }) => message).join()).not.toMatch(/\p{C}/u);
  };
  await fc.assert(fc.property(inputs, holds), RUNS);
  expect(readCount).toBeGreaterThan(RUNS.numRuns / 10);
});

function expectToReadBack(schema) {
  for (const solution of [false, true]) {
    const json = JSON.stringify(toSchemaObject(schema, { solution }));
    for (const file of [
      formatSchema(schema, { solution }),
      formatCsv(schema, { solution }),
      json,
    ]) {
      const reading = parseSchema(file);
      expect(reading.warnings).toEqual([]);
      expect(toSchemaObject(reading.schema)).toEqual(toSchemaObject(schema));
    }
  }
}

test.for(SHAPES)(
  'each text format of a %s reads back, with and without its solution',
  async (shape) => {
    const side = fc.integer({ min: 5, max: 44 });
    const options = fc.record({
      width: side,
      height: side,
      doors: fc.integer({ min: 1, max: 3 }),
      algorithm: fc.constantFrom(...algorithmsFor(shape)),
      loops: fc.constantFrom(0, 50),
      seed: fc.nat().map(String),
    });
    const readsBack = (wish) => expectToReadBack(generateSchema({ ...wish, shape }));
    await fc.assert(fc.property(options, readsBack), { ...RUNS, numRuns: 60 });
  },
);

test('so does whatever an editor can paint', async () => {
  const painted = fc.integer({ min: 2, max: 12 }).chain((width) => {
    const row = fc.string({
      unit: fc.constantFrom(...'##..D'),
      minLength: width,
      maxLength: width,
    });
    return fc.array(row, { minLength: 1, maxLength: 12 });
  });
  const readsBack = (rows, where) => {
    const y = where % rows.length;
    expectToReadBack(schemaOf(rows.with(y, `SD${rows[y].slice(2)}`)));
  };
  await fc.assert(fc.property(painted, fc.nat(), readsBack), { ...RUNS, numRuns: 500 });
});
