import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { boardWith, layoutOf, pawnsOn, replay } from './chessboard.ts';

// Loaded by Node itself: vitest reads each import through a getter, which slows the search severalfold.
const { searchClearing } = createRequire(import.meta.url)('./search.ts');

const leftAfterSearch = (board) => pawnsOn(replay(board, searchClearing(board)).at(-1).after);

test.for(Array.from({ length: 54 }, (_, index) => 11 + index))(
  'the throws that make par clear a layout of %i',
  (size) => {
    expect(leftAfterSearch(layoutOf(size, 'reachable'))).toEqual([]);
  },
);

test('a hint is found where only pawns that cannot move are left, far from the centre', () => {
  expect(leftAfterSearch(boardWith({ a1: 1 }))).toEqual([]);
  expect(leftAfterSearch(boardWith({ a1: 1, h1: 2, a8: 3, h8: 14 }))).toEqual([]);
});

test('a short way is not missed', () => {
  expect(searchClearing(boardWith({}))).toEqual([]);
  expect(searchClearing(boardWith({ g1: 64 }))).toHaveLength(1);
  expect(searchClearing(boardWith({ d6: 1, e6: 2, d7: 3, e7: 4 }))).toHaveLength(2);
});
