import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LUCIA } from '#tests/golden/mazes.ts';
import { bestRoute } from '../tiles/route.ts';
import { generateMaze } from './generate.ts';
import { decodeMask, encodeMask } from './masks/bitmap.ts';
import { hasCrossings } from './maze.ts';
import { mazeOptionsFromQuery, mazeOptionsToQuery } from './query.ts';
import { TILINGS } from './tilings/index.ts';
import { mazeToSchema } from './to-schema.ts';

function refusalOf(...args) {
  try {
    generateMaze(...args);
  } catch (error) {
    return error;
  }
}

test.for([
  [{ tiling: 'polar', weave: 50 }, 'weave', 'Only a square maze can weave, not a polar one.'],
  [{ tiling: 'polar', columns: 9 }, 'columns', 'sized by rings, not columns'],
  [{ rings: 9 }, 'rings', 'sized by columns and rows, not rings'],
  [{ tiling: 'octagon' }, 'tiling', 'square, hexagon, triangle'],
  [{ level: 21 }, 'level', '1 to 20'],
  [{ level: 3, rows: 9 }, 'rows', 'give level or rows, not both'],
  [{ aspect: 150 }, 'aspect', 'needs a level'],
  [{ mask: LUCIA, shape: 'cat' }, 'mask', 'give mask or shape, not both'],
  [{ mask: LUCIA.slice(0, -5) }, 'mask', 'The mask is damaged'],
  [{ mask: LUCIA.replace('p15', 'p16') }, 'mask', 'The mask is damaged'],
  [{ mask: '' }, 'mask', 'The mask is damaged'],
  [{ columns: 2, rows: 2, doors: 4 }, 'doors', 'at most 3 doors'],
  [{ columns: 1001, rows: 1000 }, 'columns', '1001000 cells, and the most is 1000000'],
  [{ shape: 'circle', columns: 4000 }, 'columns', 'the most is 1000000'],
])('%o is refused with its cause', ([options, option, words]) => {
  const error = refusalOf(options);
  expect([error.option, error.message]).toEqual([option, expect.stringContaining(words)]);
});

test.for(TILINGS)('a mask too fine for a small %s maze names a size that does', (tiling) => {
  const small = tiling === 'polar' ? { rings: 4 } : { columns: 12, rows: 12 };
  const { message, instead } = refusalOf({ tiling, mask: LUCIA, ...small });
  expect(message).toMatch(/^The mask is too fine for this size\. \d+ .* would do\.$/);
  expect(generateMaze({ tiling, mask: LUCIA, ...instead }).size).toMatchObject(instead);
});

test('the size that a refusal names is one that can be had', () => {
  const wish = { tiling: 'polar', mask: '3x9-32231141213121m0', rings: 2 };
  expect(refusalOf({ ...wish, ...refusalOf(wish).instead })).toBeUndefined();
  expect(refusalOf({ mask: LUCIA, columns: 9 }, { maxCells: 50 }).message).toMatch(
    /would have at least \d+ cells, and the most is 50/,
  );
});

test('a limit refuses a maze, and never changes it', () => {
  const maze = generateMaze({ level: 15 });
  expect(generateMaze({ level: 15 }, { maxCells: maze.count })).toEqual(maze);
  expect(refusalOf({ level: 15 }, { maxCells: maze.count - 1 }).code).toBe('too_many_cells');
});

test.for(TILINGS)('the route in a %s name runs from its first letter to its last', (tiling) => {
  const { x, start, doors } = generateMaze({ tiling, mask: LUCIA });
  const [left, right] = [Math.min(...x), Math.max(...x)];
  expect((x[start] - left) / (right - left)).toBeLessThan(0.1);
  expect((x[doors[0]] - left) / (right - left)).toBeGreaterThan(0.9);
});

test('a way through is in at the top and out at the bottom, or ends at the centre of rings', () => {
  const { entrance, exits } = generateMaze({ columns: 9, rows: 7 });
  expect([entrance.y, exits.map(({ y }) => y)]).toEqual([0, [7]]);
  expect(generateMaze({ tiling: 'polar' })).toMatchObject({ doors: [0], exits: [] });
  expect(generateMaze({ tiling: 'polar', ends: 'inside' }).start).toBe(0);
});

test('more weave gives more crossings, and more loops more passages', () => {
  const cells = [0, 20, 100].map((weave) => generateMaze({ weave }).count);
  const passages = [0, 20, 100].map((loops) => generateMaze({ loops }).passages.across.length);
  for (const [none, some, most] of [cells, passages]) expect(none < some && some < most).toBe(true);
  expect(hasCrossings(generateMaze({ weave: 1 }))).toBe(true);
});

test('a query gives the options back, and leaves the defaults out', () => {
  const { options } = generateMaze({ tiling: 'hexagon', mask: LUCIA, loops: 5, seed: 'a&b ü' });
  const query = mazeOptionsToQuery(options);
  expect(query).toBe(`tiling=hexagon&loops=5&mask=${LUCIA}&seed=a%26b%20%C3%BC`);
  expect(mazeOptionsFromQuery(new URLSearchParams(query))).toEqual(options);
});

test('any bitmap comes back from its code, and an empty one is refused', async () => {
  const bitmaps = fc.tuple(
    fc.integer({ min: 1, max: 40 }),
    fc.uint8Array({ max: 1, minLength: 40, maxLength: 500, size: 'max' }),
  );
  const property = fc.property(bitmaps, ([width, dots]) => {
    const height = Math.floor(dots.length / width);
    const bitmap = { width, height, pixels: dots.slice(0, width * height).fill(1, 0, 1) };
    expect(decodeMask(encodeMask(bitmap))).toEqual(bitmap);
  });
  await fc.assert(property, { seed: 13, numRuns: 40, endOnFailure: true });
  expect(() => encodeMask({ width: 2, height: 1, pixels: new Uint8Array(2) })).toThrow('is empty');
});

test('a square maze as tiles has the same route, at two tiles a step and one a gap', () => {
  for (const some of [{}, { shape: 'fish' }, { mask: LUCIA }, { doors: 3, loops: 40 }]) {
    const maze = generateMaze(some);
    expect(bestRoute(mazeToSchema(maze)).moves).toHaveLength(2 * maze.bestSteps + 2);
  }
  expect(() => mazeToSchema(generateMaze({ weave: 50 }))).toThrow('square maze with no weave');
});
