import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { schemaOf, solve } from '#tests/support/search.ts';
import { checkRoute } from './moves.ts';
import { bestRoute } from './route.ts';

const anyRows = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .chain(([width, height]) => {
    const length = width * height;
    const tiles = fc.array(fc.constantFrom(...'.......###D'), {
      minLength: length,
      maxLength: length,
    });
    return fc.tuple(tiles, fc.nat(length - 1)).map(([all, start]) =>
      all
        .with(start, 'S')
        .join('')
        .match(new RegExp(`.{${width}}`, 'g')),
    );
  });

test('is as short as any, on grids with loops and with no outer wall', async () => {
  await fc.assert(
    fc.property(anyRows, (rows) => {
      const route = bestRoute(schemaOf(rows));
      expect(route?.steps).toBe(solve(rows)?.length);
      if (route) expect(checkRoute(schemaOf(rows), route.moves)).toBeUndefined();
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('names the nearest door', () => {
  expect(bestRoute(schemaOf(['D...S.D']))).toEqual({ steps: 2, moves: 'RR', door: { x: 6, y: 0 } });
});

test('does not wrap from one edge to the other', () => {
  expect(bestRoute(schemaOf(['##S', 'D##']))).toBeUndefined();
  expect(bestRoute(schemaOf(['##D', 'S##']))).toBeUndefined();
});

test('names a start that is in a wall', () => {
  const schema = { ...schemaOf(['S#D']), start: { x: 1, y: 0 } };
  expect(() => bestRoute(schema)).toThrow('x 1, y 0 is in a wall');
});

test('crosses an open floor, whose frontier outgrows the first queue', () => {
  const tiles = new Uint8Array(900 * 900).with(-1, 3);
  const schema = { width: 900, height: 900, tiles, start: { x: 400, y: 400 }, doors: [] };
  const { steps, moves } = bestRoute(schema);
  expect(steps).toBe(2 * 499);
  expect(checkRoute(schema, moves)).toBeUndefined();
});

test('follows a corridor of a million tiles', () => {
  const tiles = new Uint8Array(1_000_001).with(-1, 3);
  const schema = {
    width: tiles.length,
    height: 1,
    tiles,
    start: { x: 0, y: 0 },
    doors: [{ x: 1_000_000, y: 0 }],
  };
  expect(bestRoute(schema).steps).toBe(1_000_000);
});
