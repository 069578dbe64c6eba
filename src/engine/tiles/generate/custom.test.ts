import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explore, openNeighbours, solve, tilesOf } from '#tests/support/search.ts';
import { toSchemaObject } from '../schema-object.ts';
import { generateSchema } from './custom.ts';
import { OptionError } from '#engine/option-error.ts';
import { algorithmsFor, checkOptions, OPTION_LIMITS } from './options.ts';
import { optionsFromQuery, optionsToQuery } from './query.ts';
import { SHAPES } from './shapes.ts';

const rowsOf = (options) => toSchemaObject(generateSchema(options)).rows;

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(OptionError);
    return error;
  }
  throw new Error('Nothing was refused.');
}

const anyOptions = fc.constantFrom(...SHAPES).chain((shape) =>
  fc.record({
    width: fc.integer({ min: 5, max: 30 }),
    height: fc.integer({ min: 5, max: 30 }),
    doors: fc.integer({ min: 1, max: 5 }),
    algorithm: fc.constantFrom(...algorithmsFor(shape)),
    loops: fc.integer({ min: 0, max: 100 }),
    shape: fc.constant(shape),
    seed: fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }),
  }),
);

test('the defaults are a 31 x 31 backtracker with one door', () => {
  const defaults = { width: 31, height: 31, doors: 1, loops: 0, shape: 'rectangle' };
  expect(generateSchema({ seed: 'a', width: undefined })).toEqual(
    generateSchema({ ...defaults, algorithm: 'backtracker', seed: 'a' }),
  );
});

test('20 x 14 is 20 x 14, closed and solvable', () => {
  const rows = rowsOf({ width: 20, height: 14, seed: 'even' });
  expect(rows.join('\n')).toMatch(/^[#D]{20}\n([#D].{18}[#D]\n){12}[#D]{20}$/);
  expect(solve(rows).length).toBeGreaterThan(30);
});

test('a seed is taken in NFC', () => {
  expect(generateSchema({ seed: 'e\u0301' })).toEqual(generateSchema({ seed: '\u00e9' }));
});

test.for([
  ['circle', Math.PI / 4],
  ['diamond', 0.5],
  ['heart', 0.68],
])('a %s is symmetric, touches all four sides and fills its share', ([shape, share]) => {
  const rows = rowsOf({ shape, width: 201, height: 101 });
  const cells = rows
    .filter((_, y) => y % 2)
    .map((row) => [...row].filter((_, x) => x % 2).map((tile) => tile !== '#'));
  for (const row of cells) expect(row.toReversed()).toEqual(row);
  for (const side of [cells[0], cells.at(-1), cells.map(([first]) => first)]) {
    expect(side).toContain(true);
  }
  expect(cells.flat().filter(Boolean).length / 5000).toBeCloseTo(share, 1);
});

test.for([0, 1, 25, 50, 100])('loops of %i open that percentage of the dead ends', (loops) => {
  const deadEnds = (rows) =>
    tilesOf(rows, '.S').filter(
      (tile) => openNeighbours(rows, tile).filter(({ x, y }) => rows[y][x] !== 'D').length === 1,
    ).length;
  const options = { width: 61, height: 61, algorithm: 'kruskal', seed: 'loops' };
  const before = deadEnds(rowsOf(options));
  const opened = before - deadEnds(rowsOf({ ...options, loops }));
  expect([0, 1]).toContain(opened - Math.ceil((before * loops) / 100));
});

describe('a wish', () => {
  test('for more doors than fit names the most, and that many all work', async () => {
    const error = refusalOf(() => generateSchema({ width: 5, height: 5, doors: 50 }));
    expect(error).toMatchObject({ code: 'too_many_doors', option: 'doors', most: 8 });
    expect(error.message).toBe('A 5 x 5 rectangle has room for at most 8 doors, not 50.');
    await fc.assert(
      fc.property(anyOptions, (options) => {
        const { most } = refusalOf(() => generateSchema({ ...options, doors: 999 }));
        const rows = rowsOf({ ...options, doors: most });
        expect(tilesOf(rows, 'D')).toHaveLength(most);
        expect(explore(rows)).toHaveLength(tilesOf(rows, '.SD').length);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('for too long a route names the longest, which is then given', async () => {
    await fc.assert(
      fc.property(anyOptions, (options) => {
        const error = refusalOf(() => generateSchema({ ...options, minSteps: 9999 }));
        expect(error).toMatchObject({ code: 'route_too_long', option: 'minSteps' });
        expect(error.message).toContain(`at most ${error.most} steps, not 9999`);
        const rows = rowsOf({ ...options, minSteps: error.most });
        expect(solve(rows).length).toBeGreaterThanOrEqual(error.most);
        refusalOf(() => generateSchema({ ...options, minSteps: error.most + 1 }));
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('for a route that the first maze already has changes nothing', () => {
    expect(generateSchema({ doors: 3, minSteps: 20 })).toEqual(generateSchema({ doors: 3 }));
  });

  test('that the largest maze could not meet is refused without carving it', () => {
    const { maxSide, maxMinSteps } = OPTION_LIMITS;
    const wish = { width: maxSide, height: maxSide, minSteps: maxMinSteps };
    expect(refusalOf(() => generateSchema(wish)).most).toBe(7_999_999);
  });

  test('for a shape that the algorithm cannot follow names those that can', () => {
    const error = refusalOf(() => generateSchema({ algorithm: 'eller', shape: 'heart' }));
    expect(error.code).toBe('shape_not_followed');
    expect(error.message).toContain('backtracker, prim, kruskal, wilson, hunt-and-kill.');
  });
});

test.for([
  [{ width: 4 }, 'width must be a whole number from 5 to 4001.'],
  [{ height: 4002 }, 'height must be a whole number from 5 to 4001.'],
  [{ width: 20.5 }, 'width must be'],
  [{ width: '21' }, 'width must be'],
  [{ doors: 0 }, 'doors must be'],
  [{ loops: 101 }, 'loops must be a whole number from 0 to 100.'],
  [{ minSteps: NaN }, 'minSteps must be'],
  [{ algorithm: 'toString' }, 'algorithm must be one of backtracker, prim,'],
  [{ shape: 'star' }, 'shape must be one of rectangle, circle, diamond, heart.'],
  [{ seed: '' }, 'seed must be 1 to 64'],
  [{ seed: 7 }, 'seed must be'],
])('%o is refused', ([options, message]) => {
  expect(refusalOf(() => generateSchema(options))).toMatchObject({
    code: 'invalid_option',
    option: Object.keys(options)[0],
    message: expect.stringContaining(message),
  });
});

describe('a query', () => {
  const read = (text, settings) => optionsFromQuery(new URLSearchParams(text), settings);

  test('restores every option', async () => {
    await fc.assert(
      fc.property(anyOptions, fc.nat(3), (some, minSteps) => {
        const options = { ...some, minSteps };
        expect(read(`?custom&${optionsToQuery(options)}`)).toEqual(checkOptions(options));
      }),
      { seed: 1 },
    );
    expect(optionsToQuery({ seed: 'a & b' })).toBe(
      'width=31&height=31&doors=1&algorithm=backtracker&loops=0&shape=rectangle&seed=a%20%26%20b',
    );
  });

  test('takes a stand-in seed only where it has none, and a seed of digits is text', () => {
    expect(read('other=1', { seed: 'x' }).seed).toBe('x');
    expect(read('seed=007', { seed: 'x' }).seed).toBe('007');
  });

  test.for(['width=', 'width=0x20', 'width=2e1', 'width=-9', 'width=202', 'width=9&width=9'])(
    '%s is refused',
    (text) => {
      expect(refusalOf(() => read(text, { maxSide: 201 })).option).toBe('width');
    },
  );
});
