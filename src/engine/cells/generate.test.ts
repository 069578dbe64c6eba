/** The shared suite. Every tiling, algorithm and shape enters it through its table. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LUCIA } from '#tests/golden/mazes.ts';
import { chordsOf, countPieces, cross } from '#tests/support/chords.ts';
import { gapsOf, wallsPath } from '../drawing/maze-walls.ts';
import { MAZE_ALGORITHMS } from './algorithms/index.ts';
import { generateMaze } from './generate.ts';
import { encodeMask } from './masks/bitmap.ts';
import { toMazeObject } from './maze-object.ts';
import { hasCrossings, latticeOf } from './maze.ts';
import { ENDS } from './options.ts';
import { MAZE_SHAPES } from './shapes/table.ts';
import { TILING_TABLE, TILINGS } from './tilings/index.ts';

const between = (min, max) => fc.integer({ min, max });
const noneOrUpTo = (max) => fc.oneof(fc.constant(0), between(1, max));

const anyOptions = (tiling) =>
  fc.record({
    tiling: fc.constant(tiling),
    algorithm: fc.constantFrom(...MAZE_ALGORITHMS),
    loops: noneOrUpTo(100),
    weave: TILING_TABLE[tiling].canWeave ? noneOrUpTo(100) : fc.constant(0),
    doors: between(1, 3),
    ends: fc.constantFrom(...ENDS),
    seed: fc.nat().map(String),
  });
const anySize = (tiling) =>
  fc.record(
    Object.fromEntries(
      TILING_TABLE[tiling].measures.map((name) => [name, between(3, name === 'rings' ? 6 : 12)]),
    ),
  );
const anyLevel = fc.record({ level: between(7, 9) });

/** Blots of 3 x 3 pixels, which make islands, holes, and parts that touch only at a corner. */
const anyMask = fc
  .array(fc.boolean(), { minLength: 20, maxLength: 20 })
  .filter((blots) => blots.includes(true))
  .map((blots) => {
    const blotAt = (_, at) => Number(blots[5 * Math.floor(at / 45) + Math.floor((at % 15) / 3)]);
    const pixels = Uint8Array.from({ length: 15 * 12 }, blotAt);
    return { mask: encodeMask({ width: 15, height: 12, pixels }) };
  });

function checkAll(tiling, looks, fixed, numRuns) {
  const property = fc.property(anyOptions(tiling), looks, (options, look) => {
    const maze = generateMaze({ ...options, ...look, ...fixed });
    const object = toMazeObject(maze, { solution: true });
    const neighbours = neighboursOf(maze);
    expectSoundGraph(maze, object, neighbours);
    expectTrueWalls(maze, object, neighbours);
  });
  return fc.assert(property, { seed: 13, numRuns, endOnFailure: true });
}

describe.for(TILINGS)('%s', (tiling) => {
  test.for(MAZE_ALGORITHMS)('by %s, whole and in masks', async (algorithm) => {
    await checkAll(tiling, anySize(tiling), { algorithm }, 12);
    await checkAll(tiling, anyMask, { algorithm }, 5);
  });
  test.for(MAZE_SHAPES)('as a %s', (shape) => checkAll(tiling, anyLevel, { shape }, 4));
  test('as a name', () => checkAll(tiling, fc.constant({ mask: LUCIA }), {}, 1));
});

const pairOf = (one, other) => (one < other ? `${one} ${other}` : `${other} ${one}`);

/** The pairs of cells that have a side in common, found from their corners alone. */
function neighboursOf(maze) {
  const lattice = latticeOf(maze);
  const owners = new Map();
  const pairs = [];
  maze.slots.forEach((slot, cell) => {
    const sides = maze.firstSide[cell + 1] - maze.firstSide[cell];
    const corners = Array.from({ length: sides }, (_, nth) => lattice.corner(slot, nth)).map(
      ({ x, y }) => `${Math.round(x * 997)},${Math.round(y * 997)}`,
    );
    corners.forEach((corner, nth) => {
      const side = pairOf(corner, corners[(nth + 1) % sides]);
      if (owners.has(side)) pairs.push([owners.get(side), cell]);
      owners.set(side, cell);
    });
  });
  return pairs;
}

/** The passages as they are seen from above, where a cell under a bridge is that bridge. */
function flatPassages({ cells, passages }) {
  const flat = (cell) => cells.findIndex(({ x, y }) => x === cells[cell].x && y === cells[cell].y);
  return new Set(passages.map(([one, other]) => pairOf(flat(one), flat(other))));
}

/** Bellman and Ford's search, which the engine does not use. */
function distancesFrom({ start, cells, passages }) {
  const steps = cells.map((_, cell) => (cell === start ? 0 : Infinity));
  const bothWays = passages.flatMap((pair) => [pair, pair.toReversed()]);
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const [from, to] of bothWays) {
      if (steps[from] + 1 >= steps[to]) continue;
      steps[to] = steps[from] + 1;
      hasChanged = true;
    }
  }
  return steps;
}

function expectSoundGraph({ options }, object, neighbours) {
  const { cells, passages, start, doors, bestSteps, solution } = object;
  const steps = distancesFrom(object);
  expect(steps, 'every cell is reached').not.toContain(Infinity);
  if (options.loops === 0) expect(passages.length, 'a tree').toBe(cells.length - 1);

  const pairs = new Set(neighbours.map((pair) => pairOf(...pair)));
  expect([...flatPassages(object)].filter((pair) => !pairs.has(pair))).toEqual([]);

  expect(new Set([start, ...doors]).size).toBe(1 + options.doors);
  expect(bestSteps).toBe(Math.min(...doors.map((door) => steps[door])));
  const joined = new Set(passages.map((pair) => pairOf(...pair)));
  const walked = solution.slice(1).filter((cell, at) => joined.has(pairOf(solution[at], cell)));
  expect([solution[0], solution.length - 1, walked.length]).toEqual([start, bestSteps, bestSteps]);
  expect(doors).toContain(solution.at(-1));
}

function expectTrueWalls(maze, object, neighbours) {
  const { cells, passages } = object;
  const walls = chordsOf(wallsPath(maze));
  const isWalled = (from, to) => walls.some((wall) => cross(wall, [from, to]));
  const joined = new Set(passages.map((pair) => pairOf(...pair)));
  // The edges of a bridge are walls to the passage that goes under it.
  const wrong = neighbours.filter(
    ([one, other]) => isWalled(cells[one], cells[other]) === joined.has(pairOf(one, other)),
  );
  expect(wrong, 'a wall where there is a passage, or none where there is none').toEqual([]);
  expect(gapsOf(maze).filter((gap) => isWalled(cells[gap.cell], gap))).toEqual([]);

  // Walls with no chink: only a gap in the rim or a loop parts them. A mask's holes would too.
  if (maze.options.mask || hasCrossings(maze) || maze.options.loops > 0) return;
  expect(countPieces(walls)).toBeLessThanOrEqual(gapsOf(maze).length);
}
