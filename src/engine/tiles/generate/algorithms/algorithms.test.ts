import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explore, openNeighbours, tilesOf } from '#tests/support/search.ts';
import { Random } from '#engine/random.ts';
import { formatSchema, toSchemaObject } from '#engine/tiles/schema-object.ts';
import { blankCells, toGrid } from '../cell-grid.ts';
import { generateSchema } from '../custom.ts';
import { algorithmsFor } from '../options.ts';
import { SHAPES } from '../shapes.ts';
import { ALGORITHMS } from './index.ts';
import { wilson } from './wilson.ts';

const rowsOf = (options) => toSchemaObject(generateSchema(options)).rows;
const side = fc.oneof(fc.integer({ min: 5, max: 9 }), fc.integer({ min: 5, max: 44 }));

/** A connected graph with one edge fewer than it has nodes is a tree. */
function expectPerfect(rows) {
  const open = tilesOf(rows, '.SD');
  expect(explore(rows, tilesOf(rows, '.S')[0])).toHaveLength(open.length);
  const ends = open.reduce((sum, tile) => sum + openNeighbours(rows, tile).length, 0);
  expect(ends / 2).toBe(open.length - 1);
}

describe.for(ALGORITHMS)('%s', (algorithm) => {
  const shapes = SHAPES.filter((shape) => algorithmsFor(shape).includes(algorithm));

  test.for(shapes)('makes a perfect, closed %s of exactly the size asked', async (shape) => {
    const wishes = fc.record({
      width: side,
      height: side,
      doors: fc.integer({ min: 1, max: 6 }),
      seed: fc.string({ minLength: 1 }),
    });
    await fc.assert(
      fc.property(wishes, ({ width, height, doors, seed }) => {
        const schema = generateSchema({ algorithm, shape, width, height, doors, seed });
        const { rows } = toSchemaObject(schema);
        expect(rows.map((row) => row.length)).toEqual(Array(height).fill(width));
        expect(tilesOf(rows, 'S')).toEqual([schema.start]);
        expect(tilesOf(rows, 'D')).toEqual(schema.doors);
        expect(schema.doors).toHaveLength(doors);
        const onEdge = ({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
        expect(tilesOf(rows, '.S').filter(onEdge)).toEqual([]);
        if (shape === 'rectangle') expect(schema.doors.every(onEdge)).toBe(true);
        expectPerfect(rows);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('carves every cell', () => {
    const cells = tilesOf(rowsOf({ algorithm, width: 41, height: 21 }), '.S');
    expect(cells).toHaveLength(2 * 20 * 10 - 1);
  });

  test('takes everything random from the seed', () => {
    const options = { algorithm, doors: 3, loops: 20 };
    const texts = ['a', 'a', 'b'].map((seed) => formatSchema(generateSchema({ ...options, seed })));
    expect(texts[1]).toBe(texts[0]);
    expect(texts[2]).not.toBe(texts[0]);
  });

  test('gives a long route unasked', () => {
    for (let seed = 0; seed < 50; seed++) {
      const { bestSteps } = toSchemaObject(generateSchema({ algorithm, seed: String(seed) }));
      expect(bestSteps).toBeGreaterThan(56);
    }
  });

  test.for([
    [4001, 5],
    [5, 4001],
  ])('fills %i x %i', ([width, height]) => {
    expectPerfect(rowsOf({ algorithm, width, height }));
  });
});

test('wilson makes each of the 15 mazes of 3 x 2 cells equally often', () => {
  const random = new Random('uniform');
  const mazes = Array.from({ length: 15_000 }, () => {
    const cells = blankCells(7, 5, 'rectangle');
    wilson(cells, random);
    return cells.passages.join();
  });
  const counts = [...Map.groupBy(mazes, (maze) => maze).values()].map(({ length }) => length);
  expect(counts).toHaveLength(15);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test.for(SHAPES)('wilson finishes a perfect %s when its budget runs out', (shape) => {
  const cells = blankCells(31, 31, shape);
  wilson(cells, new Random('short'), 50);
  const rows = formatSchema(toGrid(cells, 31, 31)).split('\n', 31);
  expect(tilesOf(rows, '.')).toHaveLength(2 * cells.count - 1);
  expectPerfect(rows);
});
