import { expect, test } from 'vitest';
import { GOLDEN_MAZES, goldenMazesText } from '#tests/golden/mazes.ts';
import { shortHash } from '#tests/support/hash.ts';
import { MAZE_ALGORITHMS } from './algorithms/index.ts';
import { generateMaze } from './generate.ts';
import { toMazeObject } from './maze-object.ts';
import { MAZE_SHAPES } from './shapes/table.ts';
import { TILINGS } from './tilings/index.ts';

test.for(GOLDEN_MAZES)('the mazes of the $option $value never change', async (golden) => {
  const text = goldenMazesText({ generateMaze, toMazeObject }, golden);
  expect(await shortHash(text)).toBe(golden.hash);
});

test('every tiling, algorithm and shape is pinned', () => {
  const pinned = GOLDEN_MAZES.map(({ value }) => value);
  expect(pinned).toEqual([...TILINGS, ...MAZE_ALGORITHMS, ...MAZE_SHAPES]);
});
