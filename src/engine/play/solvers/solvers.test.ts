import { describe, expect, test } from 'vitest';
import { explore } from '#tests/support/search.ts';
import { checkRoute } from '#engine/tiles/moves.ts';
import { formatSchema, fromSchemaObject } from '#engine/tiles/schema-object.ts';
import { markSchema } from '#engine/tiles/schema.ts';
import { Random } from '#engine/random.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { passagesOf } from '#engine/play/graph.ts';
import { TILINGS } from '#engine/cells/tilings/index.ts';
import { SOLVERS } from './index.ts';
import { PriorityQueue } from './priority-queue.ts';
import { solveMazeWith, solveSchemaWith } from './solve.ts';

const SHORTEST = ['bfs', 'astar', 'bidirectional', 'dead-end-filling'];

const LOOKS = [
  ...TILINGS.map((tiling) => ({ tiling })),
  { weave: 80 },
  { tiling: 'hexagon', shape: 'heart' },
];
const MAZES = LOOKS.flatMap((look) =>
  [0, 40, 100].flatMap((loops) =>
    [{}, { ends: 'inside' }, { doors: 3 }, { ends: 'inside', doors: 20 }].map((ends, index) =>
      generateMaze({ ...look, ...ends, loops, algorithm: 'kruskal', seed: `${loops} ${index}` }),
    ),
  ),
);

/** Walls strewn at random: rooms, islands, strips one tile wide, and often no route. */
const SCHEMAS = Array.from({ length: 400 }, (_, seed) => {
  const random = new Random(`strewn ${seed}`);
  const [width, height] = [1 + random.below(14), 2 + random.below(14)];
  const walls = random.below(50);
  const tiles = Uint8Array.from({ length: width * height }, () => +(random.below(100) < walls));
  const [start, ...others] = random.permutation(tiles.length);
  const schema = markSchema({ width, height, tiles }, start, others.slice(0, seed % 20 ? 2 : 24));
  const rows = formatSchema(schema).split('\n', height);
  return { schema, best: explore(rows).find(({ x, y }) => rows[y][x] === 'D')?.moves.length };
});

function drawn(...rows) {
  const width = rows[0].length;
  const grid = fromSchemaObject({ width, height: rows.length, rows });
  const text = rows.join('');
  return markSchema(grid, text.indexOf('S'), [text.indexOf('D')]);
}

describe.for(SOLVERS)('%s', (solver) => {
  const isShortest = SHORTEST.includes(solver);

  test('leads along passages to the first door, on every tiling', () => {
    for (const maze of MAZES) {
      const attempt = solveMazeWith(maze, solver);
      expect(attempt.visited).toBeLessThanOrEqual(maze.count);
      if (solver === 'wall-follower' && maze.options.loops > 0 && !attempt.solved) {
        expect(attempt.reason).toBe('went_round');
        continue;
      }
      const { cells, steps } = attempt;
      expect([cells[0], new Set(cells).size]).toEqual([maze.start, steps + 1]);
      expect(cells.findIndex((cell) => maze.doors.includes(cell))).toBe(steps);
      expect(cells.slice(1).every((to, at) => passagesOf(maze, cells[at]).includes(to))).toBe(true);
      if (isShortest) expect(steps).toBe(maze.bestSteps);
    }
  });

  test('gives a legal route through a schema, or says truly why not', () => {
    for (const { schema, best } of SCHEMAS) {
      const attempt = solveSchemaWith(schema, solver);
      if (attempt.solved) {
        expect(checkRoute(schema, attempt.moves)).toBeUndefined();
        expect(schema.doors).toContainEqual(attempt.door);
        expect(attempt.steps).toBe(isShortest ? best : attempt.moves.length);
      } else if (attempt.reason === 'no_route') expect(best).toBeUndefined();
      else expect(solver).toBe('wall-follower');
    }
    expect(SCHEMAS.filter(({ best }) => best === undefined).length).toBeGreaterThan(20);
  });
});

test('each looks at a room in its own way', () => {
  const room = drawn('.......', '.......', '...S..D', '.......', '.......');
  const [bfs, dfs, astar, greedy, bidirectional] = SOLVERS.map((name) =>
    solveSchemaWith(room, name),
  );
  expect([astar.visited, greedy.visited]).toEqual([4, 4]);
  expect(bfs.visited).toBeGreaterThan(13);
  expect(bidirectional.visited).toBeLessThan(7);
  expect(dfs.moves).toMatch(/^LLL/);
});

test('greedy takes a longer way that looks nearer', () => {
  const schema = drawn('.......', '.#####.', '.#...#.', 'S..#.#D', '####.#.', '####.#.', '####...');
  expect(['greedy', 'astar'].map((name) => solveSchemaWith(schema, name).steps)).toEqual([14, 12]);
});

test('the wall follower keeps to its right, and stops when it has been round an island', () => {
  expect(solveSchemaWith(drawn('...', 'S#D', '...'), 'wall-follower').moves).toBe('DRRU');
  const island = drawn('S....', '.....', '..D..', '.....', '.....');
  expect(solveSchemaWith(island, 'wall-follower')).toMatchObject({
    solved: false,
    reason: 'went_round',
    visited: 16,
  });
});

test('the wall follower gets through any flat maze that has both its ends in the outer wall', () => {
  const flat = MAZES.filter(
    ({ entrance, exits, options }) => entrance && exits[0] && !options.weave,
  );
  expect(flat.filter((maze) => !solveMazeWith(maze, 'wall-follower').solved)).toEqual([]);
});

test('filling leaves only the route of a perfect maze, so it visits every cell', () => {
  expect(solveMazeWith(MAZES[0], 'dead-end-filling').visited).toBe(MAZES[0].count);
});

test('an unknown solver is refused with the known ones', () => {
  expect(() => solveMazeWith(MAZES[0], 'toString')).toThrow('one of bfs, dfs, astar');
});

test('the queue gives the least cost first, and of equal costs the newest', () => {
  const random = new Random('queue');
  const costs = Array.from({ length: 200 }, () => random.below(20));
  const queue = new PriorityQueue();
  costs.forEach((cost, cell) => queue.push(cell, cost));
  const sorted = [...costs.keys()].sort((a, b) => costs[a] - costs[b] || b - a);
  expect([...costs, 0].map(() => queue.pop())).toEqual([...sorted, undefined]);
});
