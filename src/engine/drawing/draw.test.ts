import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { schemaOf, tilesOf } from '#tests/support/search.ts';
import { generateSchema } from '../tiles/generate/custom.ts';
import { generateLevel } from '../tiles/generate/level.ts';
import { SHAPES } from '../tiles/generate/shapes.ts';
import { toSchemaObject } from '../tiles/schema-object.ts';
import { TILES, WALL } from '../tiles/tiles.ts';
import { pathData } from './paths.ts';
import { movesPath } from './print.ts';
import { formatSvg } from './svg.ts';
import { drawForScreen } from './screen.ts';
import { hasThinWalls, wallLayer } from './walls.ts';

const wallPath = (grid) => pathData(wallLayer(grid, hasThinWalls(grid)).path);

/** Rows with `#` on each tile that a wall's line passes through. */
function inked(grid) {
  const rows = Array.from({ length: grid.height }, () => Array(grid.width).fill(' '));
  for (const [, x, y, way, length] of wallPath(grid).matchAll(/M(\d+) (\d+)([hv])(\d+)/g)) {
    for (let step = 0; step <= length; step++) {
      rows[Number(y) + (way === 'v' ? step : 0)][Number(x) + (way === 'h' ? step : 0)] = '#';
    }
  }
  return rows.map((row) => row.join(''));
}

test("a level's lines cover its walls and nothing else", () => {
  const schema = generateLevel(10, 'abc');
  expect(inked(schema)).toEqual(
    toSchemaObject(schema).rows.map((row) => row.replace(/[^#]/g, ' ')),
  );
});

test('a shape shows its outline, and not the rock around it', () => {
  const rows = ['#######', '###.###', '###.###', '#S....D', '#######'];
  expect(inked(schemaOf(rows))).toEqual(['  ###  ', '  # #  ', '### ###', '#      ', '#######']);
});

test('an even size shows one outer wall, on its very edge', () => {
  const rows = ['###D##', '#S..##', '#.####', '#....D', '###.##', '###D##'];
  expect(inked(schemaOf(rows))).toEqual([
    '### ##',
    '#    #',
    '# ####',
    '#     ',
    '#    #',
    '### ##',
  ]);
});

test('in any generated maze, the lines leave no way out but the doors and bar no passage', async () => {
  const side = fc.integer({ min: 5, max: 24 });
  const doors = fc.integer({ min: 1, max: 6 });
  const options = fc.record({
    width: side,
    height: side,
    doors,
    shape: fc.constantFrom(...SHAPES),
  });
  await fc.assert(
    fc.property(options, (given) => {
      const schema = generateSchema(given);
      const { rows } = toSchemaObject(schema);
      const ink = inked(schema);
      for (const { x, y } of tilesOf(rows, '.SD')) expect(ink[y][x]).toBe(' ');
      const flooded = new Map([[`${schema.start.x} ${schema.start.y}`, schema.start]]);
      for (const { x, y } of flooded.values()) {
        expect(ink[y]?.[x], 'the flood left the picture').toBeDefined();
        if (ink[y][x] === '#' || rows[y][x] === 'D') continue;
        for (const [dx, dy] of [
          [1, 0],
          [-1, 0],
          [0, 1],
          [0, -1],
        ]) {
          flooded.set(`${x + dx} ${y + dy}`, { x: x + dx, y: y + dy });
        }
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('walls that touch by a corner are drawn as blocks', () => {
  const schema = schemaOf(['S.#', '.#.', '##D']);
  expect(hasThinWalls(schema)).toBe(false);
  expect(wallPath(schema)).toBe('M1.5 -0.5h1v1h-1zM0.5 0.5h1v1h-1zM-0.5 1.5h2v1h-2z');
  expect(formatSvg(schema)).toContain(`<path d="${wallPath(schema)}"/>`);
});

test.for([
  ['in the middle', { x: 5, y: 5 }],
  ['along the edge', { x: 5, y: 1 }],
  ['in a corner', { x: 13, y: 13 }],
])('walls that are painted %s of a generated maze are drawn solid', ([, corner]) => {
  const schema = generateSchema({ width: 17, height: 17 });
  const tiles = schema.tiles.slice();
  for (let y = corner.y; y < corner.y + 3; y++)
    tiles.fill(WALL, y * 17 + corner.x, y * 17 + corner.x + 3);
  const wallsOf = (grid) => drawForScreen(grid).layers.find(({ name }) => name === 'walls');
  expect(wallsOf(schema).lineWidth).toBeDefined();
  expect(wallsOf({ ...schema, tiles }).lineWidth).toBeUndefined();
});

test('a route is one line with a point at each turn', () => {
  expect(pathData(movesPath({ x: 1, y: 3 }, 'RRUULD'))).toBe('M1 3h2v-2h-1v1');
});

test('an SVG has plain attributes only, colours from the tile table, and the solution on request', () => {
  const schema = generateLevel(3, 'abc');
  const solved = formatSvg(schema, { solution: true });
  const tags = Array.from(solved.matchAll(/<(\w+)/g), ([, tag]) => tag);
  expect(new Set(tags)).toEqual(new Set(['svg', 'title', 'rect', 'g', 'path']));
  expect(solved).not.toMatch(/style|class|var\(|href/);
  const colours = TILES.flatMap(({ colour, visitedColour }) => [colour.light, visitedColour.light]);
  expect(new Set(solved.match(/#\w{6}/g))).toEqual(new Set(colours));
  const { solution } = toSchemaObject(schema, { solution: true });
  expect(solved).toContain(pathData(movesPath(schema.start, solution)));
  expect(formatSvg(schema)).not.toContain('solution');
});

test('a large SVG has all its walls, in attributes short enough for an XML parser', () => {
  const schema = generateSchema({ width: 401, height: 401 });
  const walls = formatSvg(schema).split('id="walls"')[1];
  const paths = Array.from(walls.matchAll(/ d="(.*)"/g), ([, path]) => path);
  expect(paths.join('')).toBe(wallPath(schema));
  expect(Math.max(...paths.map(({ length }) => length))).toBeLessThan(51_000);
});

test('an area holds only its own walls, in their place, and ends at the edge of the grid', () => {
  const schema = schemaOf(['#####', '#S..#', '###.D', '#...#']);
  const { layers } = drawForScreen(schema, { left: 2, top: 2, side: 9 });
  const walls = layers.find(({ name }) => name === 'walls');
  expect(pathData(walls.path)).toBe('M1.5 1.5h1v1h-1zM3.5 2.5h1v1h-1z');
});
