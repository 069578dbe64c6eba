import { expect, test } from 'vitest';
import { LUCIA } from '#tests/golden/mazes.ts';
import { effortOf } from '../play/effort.ts';
import { generateMaze, generateNearLevel } from './generate.ts';
import { levelOfEffort, MAZE_LEVELS } from './levels.ts';
import { risingMazes } from './rising.ts';
import { TILINGS } from './tilings/index.ts';

test('the bands rise, and leave no gap for an effort in tenths', () => {
  for (const [index, { level, minEffort, maxEffort }] of MAZE_LEVELS.entries()) {
    expect([levelOfEffort(minEffort), levelOfEffort(maxEffort)]).toEqual([level, level]);
    if (index > 0) expect(minEffort - MAZE_LEVELS[index - 1].maxEffort).toBeCloseTo(0.1);
  }
});

// `npm run bench -- maze-bands` has 200 seeds of the large levels too.
test.for(TILINGS)('every %s level lands in its band, and is no mere corridor', (tiling) => {
  for (const { level, minEffort, maxEffort } of MAZE_LEVELS) {
    const missed = Array.from({ length: level <= 10 ? 200 : 10 }, (_, seed) =>
      generateMaze({ tiling, level, seed: String(seed) }),
    ).filter((maze) => {
      const effort = effortOf(maze);
      return effort < minEffort || effort > maxEffort || effort <= maze.bestSteps;
    });
    expect(missed.map(({ options }) => options)).toEqual([]);
  }
});

test.for([
  { shape: 'cat', level: 3 },
  { shape: 'star', tiling: 'polar', level: 15 },
  { mask: LUCIA, level: 13 },
  { weave: 80, level: 12 },
  { algorithm: 'prim', loops: 20, doors: 2, ends: 'inside', level: 10 },
])('the band is the same for %o', (options) => {
  expect(levelOfEffort(effortOf(generateMaze(options)))).toBe(options.level);
});

test('a level that a mask cannot reach is refused with the nearest, which works', () => {
  const wish = { mask: LUCIA, level: 1 };
  const { level } = generateNearLevel(wish).options;
  expect(() => generateMaze(wish)).toThrow(
    `Level 1 is too easy for this mask with these options. The nearest that it can reach is level ${level}.`,
  );
  expect(() => generateMaze({ ...wish, level: level - 1 })).toThrow('too easy');
});

test('effort is the length of a corridor, and more by twice each dead end that is entered', () => {
  // Cells 0, 1 and 2 lie in a row, with the door in 2. Cell 3 hangs below cell 1.
  const terrain = (firstSide, across) => ({
    passages: { count: firstSide.length - 1, firstSide, across },
    x: [0, 1, 2, 1],
    y: [0, 0, 0, 1],
    start: 0,
    doors: [2],
  });
  expect(effortOf(terrain([0, 1, 3, 4], [1, 0, 2, 1]))).toBe(2);
  const forked = terrain([0, 1, 4, 5, 6], [1, 0, 2, 3, 1, 1]);
  // The dead end is entered one time in eight, or seven in eight when it points at the door.
  expect(effortOf(forked)).toBeGreaterThan(2);
  expect(effortOf(forked)).toBeLessThan(2.6);
  const lured = { ...forked, x: [0, 1, 2, 2], y: [0, 0, 0, 0] };
  expect(
    effortOf({ ...lured, passages: { ...forked.passages, across: [1, 0, 3, 2, 1, 1] } }),
  ).toBeGreaterThan(3.4);
});

test('a rising set of 60 on every tiling is strictly ordered, and each can be made again', () => {
  const wishes = Array.from({ length: 60 }, (_, index) => ({
    tiling: TILINGS[index % TILINGS.length],
    level: 1 + Math.floor(index / 5),
    seed: `book-${index}`,
  }));
  const mazes = risingMazes(wishes);
  const efforts = mazes.map(effortOf);
  expect(efforts).toEqual([...new Set(efforts)].sort((one, other) => one - other));
  expect(mazes.map(({ options }) => options)).toMatchObject(
    wishes.map(({ tiling, level }) => ({ tiling, level })),
  );
  expect(generateMaze(mazes[59].options)).toEqual(mazes[59]);
});

test('a rising set says how many it found, when a level has too few', () => {
  const wishes = Array.from({ length: 50 }, () => ({ level: 1 }));
  expect(() => risingMazes(wishes)).toThrow(/^Only \d+ mazes of level 1 were found/);
});
