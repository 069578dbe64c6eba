import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boardWith,
  layoutOf,
  needsReserve,
  PAWNS,
  pawnsOn,
  replay,
  SMALLEST_MOVER,
  throwPawn,
} from './chessboard.ts';
import { decodeThrow, removalsOf, THROW_COUNT } from './footprints.ts';
import { starsFor } from '../stars.ts';

const reserveOf = (board) => PAWNS.filter((pawn) => !board.includes(pawn));

test.for([
  ['takes the place of the only pawn hit', { a1: 30, a3: 5 }, [30, 1, 'north'], { a3: 30 }],
  [
    'takes the place of the pawn overlapped most',
    { a1: 30, a2: 4, a3: 5 },
    [30, 1, 'north'],
    { a2: 30 },
  ],
  ['settles on the square overlapped most', { a1: 30 }, [30, 1, 'north'], { a2: 30 }],
  ['does not hit itself', { d4: 10 }, [10, 1, 'east'], { d4: 10 }],
  [
    'does not hit what it only touches',
    { d4: 1, e4: 2, d5: 3 },
    [1, 1, 'east'],
    { d4: 1, e4: 2, d5: 3 },
  ],
  ['can hit four', { d5: 1, e5: 2, d6: 3, e6: 4 }, [64, 0.5, 'north'], { d6: 64 }],
  ['breaks a tie to the south first', { e4: 2, d5: 3 }, [1, 1, 'north'], { e4: 1 }],
  ['breaks a tie to the west next', {}, [1, 1, 'north'], { d4: 1 }],
  ['hits nothing when blown away', { g1: 64, h1: 2 }, [64, 1, 'east'], { h1: 2 }],
  ['stays while its centre is over the board', { h1: 14 }, [14, 1, 'east'], { h1: 14 }],
  ['goes once its centre is beyond the edge', { h1: 15 }, [15, 1, 'east'], {}],
])('a thrown pawn %s', ([, before, [pawn, speed, direction], after]) => {
  expect(throwPawn(boardWith(before), { pawn, speed, direction }).after).toEqual(boardWith(after));
});

test('64 pawns always exist, each in one place, and a throw hits 0 to 4', async () => {
  const codes = fc.array(fc.nat(THROW_COUNT - 1), { minLength: 20, maxLength: 60 });
  const hitCounts = new Set();
  await fc.assert(
    fc.property(fc.integer({ min: 11, max: 64 }), fc.nat(), codes, (size, seed, codes) => {
      const board = layoutOf(size, String(seed));
      expect(pawnsOn(board)).toHaveLength(size);
      replay(board, codes.map(decodeThrow)).forEach(
        ({ before, after, hits, drop, rest }, index) => {
          const standing = [...after].filter(Boolean);
          expect([...standing, ...reserveOf(after)].sort((a, b) => a - b)).toEqual(
            Array.from({ length: 64 }, (_, pawn) => pawn + 1),
          );
          const kept = new Set([...pawnsOn(before), drop.pawn]);
          for (const { pawn } of hits) kept.delete(pawn);
          if (rest < 0) kept.delete(drop.pawn);
          expect(new Set(standing)).toEqual(kept);
          expect(removalsOf(before)[codes[index]]).toBe(pawnsOn(before).length - standing.length);
          hitCounts.add(hits.length);
        },
      );
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(hitCounts).toEqual(new Set([0, 1, 2, 3, 4]));
});

test('pawns of 14 or less need a bigger one', () => {
  expect(SMALLEST_MOVER).toBe(15);
  expect(
    [{ h1: 14 }, { h1: 15 }, { a1: 3, h1: 15 }, {}].map((pawns) => needsReserve(boardWith(pawns))),
  ).toEqual([true, false, false, false]);
});

test('stars for clearing, for par plus 15% and for par', () => {
  expect([19, 20, 21, 23, 24].map((throws) => starsFor(throws, 20))).toEqual([3, 3, 2, 2, 1]);
});
