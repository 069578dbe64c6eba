import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { generateMaze } from '#engine/cells/generate.ts';
import { solveMaze } from '#engine/cells/maze.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { routeOf } from '#engine/play/route.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { recipeIn } from '../file-recipe.ts';
import { openLink } from '../recipes/index.ts';
import { FORMATS } from '../write/formats.ts';
import { MAZE_FORMATS } from '../write/maze-formats.ts';
import { readOwnMaze } from './own-maze.ts';
import { parseSchema } from './read.ts';

const bytesOf = (file) => Buffer.from(file);

test.for([
  { tiling: 'hexagon', shape: 'cat', level: 6 },
  { tiling: 'triangle', seed: 'a & <b> Zoë' },
  { tiling: 'polar' },
  { tiling: 'square', weave: 100 },
])('the PNG, SVG and JSON of %j give its route', async (options) => {
  const maze = generateMaze({ seed: 'own', ...options });
  for (const name of ['png', 'svg', 'json']) {
    const { puzzle } = await readOwnMaze(
      bytesOf(MAZE_FORMATS[name].write(maze, { solution: true })),
    );
    expect(routeOf(puzzle, puzzle.solution)).toEqual(solveMaze(maze));
  }
});

test.for(['png', 'svg'])('the %s of squares in a shape is read as tiles', (name) => {
  const maze = generateMaze({ tiling: 'square', shape: 'heart', seed: 'own' });
  expect(parseSchema(MAZE_FORMATS[name].write(maze)).schema).toEqual(mazeToSchema(maze));
});

test("a schema's files name it, until they are edited", async () => {
  const schema = generateLevel(3, 'own');
  const [png, svg] = ['png', 'svg'].map((name) => FORMATS[name].write(schema));
  expect(Object.keys(decode(png, { checkCrc: true }).text)).toEqual(['labyrinth-arcade']);
  for (const file of [png, svg, bytesOf(`\ufeff${svg.replaceAll('\n', '\r\n')}`)]) {
    expect((await openLink(recipeIn(file))).puzzle.schema).toEqual(schema);
  }
  expect(recipeIn(svg.replace('<path d="', '<path d="M1 1h2'))).toBeUndefined();
  expect(recipeIn(png.with(100, png[100] ^ 128))).toBeUndefined();
});

test.for([
  [{ start: 2 }, 'It has no cell 2.'],
  [{ cells: [{ x: 0 }] }, 'cells.0.y'],
  [{ passages: [] }, 'There is no route'],
  [{ passages: Array(9).fill([0, 1]) }, 'more than 8 passages'],
])('JSON with %j is refused', async ([change, cause]) => {
  const cells = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ];
  const json = { tiling: 'square', cells, passages: [[0, 1]], start: 0, doors: [1], ...change };
  await expect(readOwnMaze(bytesOf(JSON.stringify(json)))).rejects.toThrow(cause);
});
