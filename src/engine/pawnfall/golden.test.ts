import { expect, test } from 'vitest';
import { GOLDEN_LAYOUTS } from '#tests/golden/pawnfall.ts';
import { shortHash } from '#tests/support/hash.ts';
import { layoutOf } from './chessboard.ts';
import { searchClearing } from './search.ts';

test.for(GOLDEN_LAYOUTS)('layout $size of seed $seed and its par never change', async (golden) => {
  const board = layoutOf(golden.size, golden.seed);
  const throws = searchClearing(board);
  expect(await shortHash(board.join())).toBe(golden.board);
  expect(throws).toHaveLength(golden.par);
  expect(await shortHash(JSON.stringify(throws))).toBe(golden.throws);
});
