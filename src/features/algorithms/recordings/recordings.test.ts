import { describe, expect, test } from 'vitest';
import { ALGORITHMS } from '#engine/tiles/generate/algorithms/index.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { optionsFromQuery } from '#engine/tiles/generate/query.ts';
import { MAZE_ALGORITHMS } from '#engine/cells/algorithms/index.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';
import { SOLVERS } from '#engine/play/solvers/index.ts';
import { solveMazeWith } from '#engine/play/solvers/solve.ts';
import { TILINGS } from '#engine/cells/tilings/index.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { DEFAULT_SETTINGS, SIZES } from '../settings.ts';
import { carvingStill } from './carving.ts';
import { recordSchema } from './record-schema.ts';
import { recordCarving } from './record.ts';
import { recordSearch, searchStill } from './search.ts';

const recordingOf = (choice) => recordCarving({ ...DEFAULT_SETTINGS, size: 7, ...choice });
const queryOf = ({ link }) => new URLSearchParams(link.split('?')[1]);
const lastStill = (recording) => carvingStill(recording, recording.frames.length - 1);

describe.for([0, 50])('with %i%% loops, the steps add up to what is made unwatched', (loops) => {
  test.for(MAZE_ALGORITHMS)('a maze by %s', (algorithm) => {
    for (const tiling of TILINGS) {
      for (const size of [SIZES.least, 9]) {
        const recording = recordingOf({ algorithm, tiling, size, loops });
        const maze = generateMaze(mazeOptionsFromQuery(queryOf(recording)));
        expect(recording.maze).toEqual(maze);
        expect(lastStill(recording)).toMatchObject({
          open: maze.open,
          pieces: 1,
          carved: maze.count,
        });
        const gains = recording.frames
          .slice(1)
          .map(({ changes }, at) => changes - recording.frames[at].changes);
        expect(Math.max(...gains)).toBe(1);
      }
    }
  });

  test.for(ALGORITHMS)('a schema by %s', (algorithm) => {
    for (const size of [SIZES.least, 9, SIZES.most]) {
      const recording = recordSchema({ algorithm, loops, seed: `seed ${size}` }, size);
      const replayed = mazeToSchema({ ...recording.maze, open: lastStill(recording).open });
      expect(replayed).toEqual(generateSchema(optionsFromQuery(queryOf(recording))));
      expect(recording.frames.some(({ kind }) => kind === 'loop')).toBe(loops > 0);
    }
  });
});

test("Prim's frontier is the rock that touches the maze", () => {
  const recording = recordingOf({ algorithm: 'prim', tiling: 'hexagon' });
  const { count, firstSide, across } = recording.maze;
  const { tints } = carvingStill(recording, 12);
  const isCarved = (cell) => cell >= 0 && !tints[cell];
  for (let cell = 0; cell < count; cell++) {
    const touches = across.subarray(firstSide[cell], firstSide[cell + 1]).some(isCarved);
    expect(tints[cell] === 'frontier').toBe(touches && !isCarved(cell));
  }
});

test("Wilson's first cell shows, and its path never crosses itself", () => {
  const recording = recordingOf({ algorithm: 'wilson' });
  const { frames } = recording;
  expect(carvingStill(recording, 2).carved).toBe(1);
  expect(frames.filter(({ waiting }) => new Set(waiting).size < waiting.length)).toEqual([]);
  expect(frames.some(({ waiting }) => waiting.length > 3)).toBe(true);
});

test('division begins with one room, and never shuts a part off', () => {
  const recording = recordingOf({ algorithm: 'division' });
  expect(carvingStill(recording, 0).open.filter(Boolean)).toHaveLength(4 * 7 * 6);
  expect(recording.frames.map((_, step) => carvingStill(recording, step).pieces)).not.toContain(2);
});

test.for(SOLVERS)('a recording of %s counts as the solver does', (solver) => {
  const { maze } = recordingOf({ tiling: 'triangle', loops: 60 });
  const recording = recordSearch(maze, solver);
  const { visited, cells } = solveMazeWith(maze, solver);
  expect(searchStill(recording, 0).visited).toBe(0);
  expect(searchStill(recording, 1)).toMatchObject({ visited: 1, isDone: false });
  expect(searchStill(recording, recording.visits.length + 5)).toMatchObject({
    visited,
    route: cells,
  });
});
