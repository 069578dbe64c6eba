import { describe, expect, test } from 'vitest';
import { explore, openNeighbours, tilesOf } from '#tests/support/search.ts';
import { generateLevel, toSchemaObject } from '#library/index.ts';

const SEEDS = 1000;
// Written out, so that a slip in the engine's own table shows.
const TABLE = [
  [1, 11, 2, 12, 16],
  [2, 15, 2, 20, 26],
  [3, 19, 3, 30, 38],
  [4, 23, 3, 42, 52],
  [5, 27, 4, 56, 68],
  [6, 31, 4, 72, 86],
  [7, 35, 5, 90, 106],
  [8, 39, 5, 110, 128],
  [9, 43, 6, 132, 152],
  [10, 47, 6, 156, 180],
];

function brokenGuarantees([level, size, doorCount, minSteps, maxSteps], seed) {
  const { rows, start, doors, bestSteps } = toSchemaObject(generateLevel(level, seed));
  const reached = explore(rows);
  const [right, ...wrong] = reached.filter(({ x, y }) => rows[y][x] === 'D');
  const isOnBorder = ({ x, y }) => [x, y].some((value) => value === 0 || value === size - 1);
  const crowFlight = ({ x, y }) => Math.abs(x - start.x) + Math.abs(y - start.y);
  const links = reached.reduce((sum, tile) => sum + openNeighbours(rows, tile).length, 0) / 2;

  // The fewest junctions over every shortest way to each tile.
  for (const tile of reached) {
    const ways = openNeighbours(rows, tile).filter(({ x, y }) => rows[y][x] !== 'D');
    tile.junctions =
      tile.moves === ''
        ? 0
        : Math.min(...tile.before.map(({ junctions }) => junctions)) + Number(ways.length >= 3);
  }

  const guarantees = {
    size: rows.length === size && rows.every((row) => row.length === size),
    oneStart: JSON.stringify(tilesOf(rows, 'S')) === JSON.stringify([start]),
    doorsListed: JSON.stringify(tilesOf(rows, 'D')) === JSON.stringify(doors),
    doorCount: doors.length === doorCount,
    doorsOnBorder: doors.every(isOnBorder),
    borderClosed: !tilesOf(rows, '.S').some(isOnBorder),
    allReachable: reached.length === tilesOf(rows, '.SD').length,
    bestSteps: bestSteps === right.moves.length,
    band: bestSteps >= minSteps && bestSteps <= maxSteps,
    margin: wrong.every(({ moves }) => moves.length * 5 >= bestSteps * 6),
    loop: level < 2 || links >= reached.length,
    decoy: level < 3 || wrong.some((door) => crowFlight(door) < crowFlight(right)),
    junctions: right.junctions >= level + 1,
  };
  return Object.keys(guarantees).filter((name) => !guarantees[name]);
}

test.for(TABLE)(`level %i meets every guarantee for ${SEEDS} seeds`, (row) => {
  const broken = Array.from({ length: SEEDS }, (_, index) => `seed ${index}`).flatMap((seed) =>
    brokenGuarantees(row, seed).map((name) => `${seed}: ${name}`),
  );
  expect(broken).toEqual([]);
});

describe('a seed', () => {
  test('gives the same start and doors each time', () => {
    expect(generateLevel(7, 'again')).toEqual(generateLevel(7, 'again'));
  });

  test('gives another schema than its neighbours', () => {
    const seeds = Array.from({ length: 500 }, (_, index) => String(index));
    expect(new Set(seeds.map((seed) => generateLevel(3, seed).tiles.join(''))).size).toBe(500);
  });

  test('is taken in NFC', () => {
    expect(generateLevel(2, 'e\u0301')).toEqual(generateLevel(2, '\u00e9'));
  });

  test('is counted in code points', () => {
    expect(generateLevel(1, '🧭'.repeat(64)).width).toBe(11);
    expect(() => generateLevel(1, '🧭'.repeat(65))).toThrow('1 to 64 characters, and this has 65');
  });

  test.for(['', '\ud800', 7, undefined])('of %j is refused', (seed) => {
    expect(() => generateLevel(1, seed)).toThrow(/^A seed/);
  });
});

test.for([0, 11, 1.5, NaN, '3'])('level %j is refused', (level) => {
  expect(() => generateLevel(level, 'abc')).toThrow('A level is a whole number from 1 to 10');
});
