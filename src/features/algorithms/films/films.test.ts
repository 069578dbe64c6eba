import { describe, expect, test } from 'vitest';
import { ALGORITHMS } from '../../../engine/labyrinth/generate/algorithms/index.ts';
import { generateSchema } from '../../../engine/labyrinth/generate/custom.ts';
import { optionsFromQuery } from '../../../engine/labyrinth/generate/query.ts';
import { MAZE_ALGORITHMS } from '../../../engine/maze/algorithms/index.ts';
import { generateMaze } from '../../../engine/maze/generate.ts';
import { mazeOptionsFromQuery } from '../../../engine/maze/query.ts';
import { SOLVERS } from '../../../engine/maze/solvers/index.ts';
import { solveMazeWith } from '../../../engine/maze/solvers/solve.ts';
import { TILINGS } from '../../../engine/maze/tilings/index.ts';
import { mazeToSchema } from '../../../engine/maze/to-schema.ts';
import { DEFAULT_SETTINGS, SIZES } from '../settings.ts';
import { carvingStill } from './carving.ts';
import { recordSchema } from './record-schema.ts';
import { recordCarving } from './record.ts';
import { recordSearch, searchStill } from './search.ts';

const filmOf = (choice) => recordCarving({ ...DEFAULT_SETTINGS, size: 7, ...choice });
const queryOf = ({ link }) => new URLSearchParams(link.split('?')[1]);
const lastStill = (film) => carvingStill(film, film.frames.length - 1);

describe.for([0, 50])('with %i%% loops, the steps add up to what is made unwatched', (loops) => {
  test.for(MAZE_ALGORITHMS)('a maze by %s', (algorithm) => {
    for (const tiling of TILINGS) {
      for (const size of [SIZES.least, 9]) {
        const film = filmOf({ algorithm, tiling, size, loops });
        const maze = generateMaze(mazeOptionsFromQuery(queryOf(film)));
        expect(film.maze).toEqual(maze);
        expect(lastStill(film)).toMatchObject({ open: maze.open, pieces: 1, carved: maze.count });
        const gains = film.frames
          .slice(1)
          .map(({ changes }, at) => changes - film.frames[at].changes);
        expect(Math.max(...gains)).toBe(1);
      }
    }
  });

  test.for(ALGORITHMS)('a schema by %s', (algorithm) => {
    for (const size of [SIZES.least, 9, SIZES.most]) {
      const film = recordSchema({ algorithm, loops, seed: `seed ${size}` }, size);
      const replayed = mazeToSchema({ ...film.maze, open: lastStill(film).open });
      expect(replayed).toEqual(generateSchema(optionsFromQuery(queryOf(film))));
      expect(film.frames.some(({ kind }) => kind === 'loop')).toBe(loops > 0);
    }
  });
});

test("Prim's frontier is the rock that touches the maze", () => {
  const film = filmOf({ algorithm: 'prim', tiling: 'hexagon' });
  const { count, firstSide, across } = film.maze;
  const { tints } = carvingStill(film, 12);
  const isCarved = (cell) => cell >= 0 && !tints[cell];
  for (let cell = 0; cell < count; cell++) {
    const touches = across.subarray(firstSide[cell], firstSide[cell + 1]).some(isCarved);
    expect(tints[cell] === 'frontier').toBe(touches && !isCarved(cell));
  }
});

test("Wilson's first cell shows, and its path never crosses itself", () => {
  const film = filmOf({ algorithm: 'wilson' });
  const { frames } = film;
  expect(carvingStill(film, 2).carved).toBe(1);
  expect(frames.filter(({ waiting }) => new Set(waiting).size < waiting.length)).toEqual([]);
  expect(frames.some(({ waiting }) => waiting.length > 3)).toBe(true);
});

test('division begins with one room, and never shuts a part off', () => {
  const film = filmOf({ algorithm: 'division' });
  expect(carvingStill(film, 0).open.filter(Boolean)).toHaveLength(4 * 7 * 6);
  expect(film.frames.map((_, step) => carvingStill(film, step).pieces)).not.toContain(2);
});

test.for(SOLVERS)('a film of %s counts as the solver does', (solver) => {
  const { maze } = filmOf({ tiling: 'triangle', loops: 60 });
  const film = recordSearch(maze, solver);
  const { visited, cells } = solveMazeWith(maze, solver);
  expect(searchStill(film, 0).visited).toBe(0);
  expect(searchStill(film, 1)).toMatchObject({ visited: 1, isDone: false });
  expect(searchStill(film, film.visits.length + 5)).toMatchObject({ visited, route: cells });
});
