import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SAVINGS } from '#tests/support/maze-files.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { toMazeObject } from '#engine/cells/maze-object.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { encodeGrid } from '../grid-code.ts';
import { parseSchema, readGrid } from './read.ts';

function read(file, options) {
  const { grid, warnings } = readGrid(file, options);
  return [formatSchema(grid).trim().replaceAll('\n', '/'), ...warnings.map(({ code }) => code)];
}

/** Four cells in the shape of a U on its side. */
const BEND = '#####/#S..#/###.#/#D..#/#####';
const PLAIN = '#####/#S.D#/#####';

describe.for([
  ['solong', ['111111', '1PC0E1', '111111'], '######/#S..D#/######'],
  ['stanford', ['--@--', '@---@', '@@@--'], 'S.#../#...#/###.D'],
  ['amazeing', ['D3', 'D6', '', '0,0', '0,1', 'ESW'], BEND],
  [
    'pyamaze',
    [
      '  cell  ,E,W,N,S',
      '"(1, 1)",1,0,0,0',
      '"(2, 1)",1,0,0,0',
      '"(1, 2)",0,1,0,1',
      '"(2, 2)",0,1,1,0',
    ],
    '#####/#D..#/###.#/#..S#/#####',
  ],
  [
    'array',
    [
      'int[][] maze = {',
      '  {1, 1, 1, 1, 1}, // top',
      '  {1, 2, 0, 3, 1},',
      '  {1, 1, 1, 1, 1},',
      '};',
    ],
    PLAIN,
  ],
])('a file of the family %s', ([family, lines, rows]) => {
  test('is read with no option and no warning', () => {
    expect(readGrid(lines.join('\n')).family).toBe(family);
    expect(read(lines.join('\n'))).toEqual([rows]);
  });

  const savings = Object.entries(SAVINGS).filter(([name]) => name !== 'twice over');
  test.for(savings)('reads the same when saved %s', ([, save]) => {
    expect(read(save(lines))[0]).toBe(rows);
  });
});

const CELLS = ['nsw', 'ne', 'nsw', 'es'];
const cells = (make) =>
  [0, 2].map((at) => CELLS.slice(at, at + 2).map((walls, x) => make(walls, x, at / 2)));
const flags = (walls, names, yes = true) =>
  Object.fromEntries(names.map((name, side) => [name, walls.includes('nesw'[side]) === yes]));
const COMPASS = ['north', 'east', 'south', 'west'];
const ENDS = { start: { row: 0, col: 0 }, goal: { row: 1, col: 0 } };

test.for([
  ['flags', { maze: cells((walls) => flags(walls, COMPASS)) }],
  [
    'an object of walls',
    { grid: cells((walls) => ({ walls: flags(walls, ['top', 'right', 'bottom', 'left']) })) },
  ],
  [
    'named flags',
    {
      grid: cells((walls) =>
        flags(
          walls,
          COMPASS.map((name) => `${name}Wall`),
        ),
      ),
    },
  ],
  ['a list of names', { cells: cells((walls) => ({ walls: [...walls.toUpperCase()] })) }],
  ['four flags', { cells: cells((walls) => ({ walls: Object.values(flags(walls, COMPASS)) })) }],
  [
    'one list with positions',
    {
      cells: cells((walls, x, y) => ({ x, y, walls }))
        .flat()
        .reverse(),
    },
  ],
  ['one list and a width', { width: 2, cells: cells((walls) => ({ walls })).flat() }],
  ['ways out', { maze: cells((walls) => flags(walls, COMPASS, false)) }, 'doubtful_walls'],
])('JSON cells with %s are read', ([, maze, ...warnings]) => {
  expect(read(JSON.stringify({ ...maze, ...ENDS }))).toEqual([BEND, ...warnings]);
});

test.for([
  ['{{1,1,1,1,1},{1,2,0,3,1},{1,1,1,1,1}}', PLAIN],
  ["char m[1][3] = { { 'S', ' ', 'E' } };", 'S.D'],
  ['maze = [[1,1,1],\n        [2,0,3]]', '###/S.D'],
  ['int[][] m = {\n  new int[]{1,1,1},\n  new int[] {2,0,3}\n};', '###/S.D'],
  ['int d[2][2] = {{0,1},{1,0}};\nint m[2][3] = {{1,1,1},{2,0,3}};', '###/S.D'],
  ["maze = [\n  ['#', '#', '#'],\n  ['S', ' ', 'E'],\n]", '###/S.D'],
  ['maze = np.array([\n  [1, 1, 1],\n  [2, 0, 3]])', '###/S.D'],
  ['maze = (\n  (1, 1, 1),\n  (2, 0, 3))', '###/S.D'],
  ['{"width":3,"height":2,"data":[1,1,1,2,0,3]}', '###/S.D'],
  ['path = [(1, 1), (2, 1)]\n\n#####\n#S.D#\n#####', PLAIN, 'skipped_text'],
  ['{"level":{"layout":["###","S.G"]}}', '###/S.D'],
  ['{1,1,1},\n{2,0,3},', '###/S.D'],
  ['{"maze":[[0,0,0]],"start":[0,0],"end":[2,0]}', 'S.D'],
  ['{"maze":[[0,0,0]],"start":[0,0],"goal":[0,2]}', 'S.D', 'doubtful_order'],
  ['{"grid":["..."],"start_pos":{"r":0,"c":0},"exits":[{"r":0,"c":1},{"r":0,"c":2}]}', 'SDD'],
  ['####\n\n####', '####/S..D/####', 'blank_row', 'marks_from_gaps'],
  ['###\n###\n###\n\n###\n###\n###', '###/###/###/S.D/###/###/###', 'blank_row', 'marks_from_gaps'],
  ['#####\n#S#E#\n\n#####', '#####/#S#D#/...../#####', 'blank_row'],
  ['11111\n1PXE1\n11111', PLAIN],
])('%j is read', ([file, ...expected]) => {
  expect(read(file)).toEqual(expected);
});

test.for([
  ['cell,E,W,N,S\n"(1, 1)",0,0,0,0\n"(2, 2)",0,0,0,0', 'no line for cell (1, 2)'],
  ['cell,E,W,N,S\n"(1, 1)",0,0,7,0', 'Line 2'],
  ['cell,E,W,N,S\n"(99999, 1)",0,0,0,0', 'taller than the limit'],
  ['[{"x":0,"y":0,"walls":"n"},{"x":1e9,"y":0,"walls":"n"}]', 'wider than the limit'],
  ['{"width":3,"data":[1,1,1,2,7,3]}', 'column 28: "7"'],
  ['RIFF\0\0\0\0WEBP', 'such as WebP'],
  ['[[{"north":true},7]]', 'row 0, column 1'],
])('%j is refused', ([file, message]) => {
  expect(() => readGrid(file)).toThrow(message);
});

describe('a Tiled map', () => {
  const FLIPPED = 2 ** 31;
  const GIDS = [12, 12, 12 + FLIPPED, 1, 2, 3];
  const LEGEND = { wall: '12', startMark: '1', doorMark: '3' };
  const bytes = Buffer.from(Uint32Array.from(GIDS).buffer);
  const tmx = (data, more = '', map = '') =>
    `<?xml version="1.0"?>\n<map width="3" height="2" tilewidth="8" tileheight="8" ${map}><layer name="a">${data}</layer>${more}</map>`;
  const packed = (packing, data) =>
    `<data encoding="base64" compression="${packing}">\n ${data.toString('base64')}\n</data>`;
  const csv = `<data encoding="csv">\n${GIDS.join(',\n')}\n</data>`;

  test.for([
    ['CSV', tmx(csv)],
    ['tags', tmx(`<data>${GIDS.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`)],
    ['base64', tmx(packed('', bytes))],
    ['zlib', tmx(packed('zlib', deflateSync(bytes)))],
    ['gzip', tmx(packed('gzip', gzipSync(bytes)))],
    ['JSON', JSON.stringify({ width: 3, height: 2, layers: [{ type: 'tilelayer', data: GIDS }] })],
  ])('in %s is read with a legend, and asks for one', ([, file]) => {
    expect(read(file, LEGEND)).toEqual(['###/S.D']);
    expect(() => readGrid(file)).toThrow(
      'has the tile numbers 12, 1, 2 and 3. Say which are walls.',
    );
  });

  test('has its layers merged, and its marks as objects', () => {
    const layer = (data, visible) =>
      `<layer visible="${visible}"><data encoding="csv">${data}</data></layer>`;
    const objects =
      '<objectgroup><object name="Start" x="4" y="12"/><object class="exit" gid="9" x="16" y="16" width="8" height="8"/></objectgroup>';
    const file = tmx(
      csv,
      `<group>${layer('0,5,0,0,0,0', 1)}</group>${layer('5,5,5,5,5,5', 0)}${objects}`,
    );
    expect(read(file, { wall: '12' })).toEqual(['#.#/S.D', 'merged_layers']);
    expect(read(file, { wall: '12,5' })).toEqual(['###/S.D', 'merged_layers', 'unread_walls']);
  });

  const TILESET = (more = '') =>
    `<tileset firstgid="1" ${more}><tile id="0" class="wall"/><tile id="1" type="start"/></tileset>`;
  const row = (data, more = '') => `<layer ${more}><data encoding="csv">${data}</data></layer>`;
  const corridor = (parts, map = '') =>
    `<map width="5" height="1" tilewidth="16" tileheight="16" ${map}>${parts}</map>`;
  const DOOR = '<objectgroup><object name="door" x="72" y="8"/></objectgroup>';
  const START = '<object name="start" x="8" y="8"/>';

  test.for([
    ["a layer's offset", `<objectgroup offsetx="32">${START}</objectgroup>`],
    [
      "a group's too",
      `<group offsetx="48"><objectgroup offsetx="-16">${START}</objectgroup></group>`,
    ],
    ["its tile's class", `<objectgroup><object gid="${2 + FLIPPED}" x="32" y="16"/></objectgroup>`],
    [
      'a tile that is turned',
      '<objectgroup><object gid="2" x="48" y="0" width="16" height="16" rotation="180"/></objectgroup>',
    ],
    [
      'a box that is turned',
      '<objectgroup><object name="start" x="48" y="0" width="16" height="16" rotation="90"/></objectgroup>',
    ],
    [
      "a tileset's alignment",
      '<objectgroup><object gid="2" x="48" y="0"/></objectgroup>',
      'objectalignment="topright"',
    ],
    [
      'a start that is shown',
      `<objectgroup><object name="start" visible="0" x="8" y="8"/><object name="start" x="40" y="8"/></objectgroup>`,
    ],
    ['a shifted layer of tiles', row('2,0,0,0,0', 'offsetx="33"'), '', 'merged_layers'],
  ])('places the start by %s', ([, start, tileset, ...warnings]) => {
    const file = corridor(TILESET(tileset) + row('1,3,3,3,3') + start + DOOR);
    expect(read(file)).toEqual(['#.S.D', ...warnings]);
  });

  test('is the same when all of it is moved', () => {
    const parts = `${row('3,3,1,3,3')}<objectgroup>${START}</objectgroup>${DOOR}`;
    expect(
      read(corridor(`${TILESET()}<group offsetx="32" offsety="-40">${parts}</group>`)),
    ).toEqual(['S.#.D']);
  });

  test.for([
    [
      `<group visible="0">${row('0,0,1,0,0', 'name="Secret"')}</group>`,
      'layer "Secret" holds walls, but it is hidden',
    ],
    [row('0,0,0,0,1', 'offsetx="16"'), 'moves walls off the map'],
    ['<objectgroup><object gid="1" x="32" y="16"/></objectgroup>', 'walls that are objects'],
  ])('tells of the walls in %s', ([part, message]) => {
    const { warnings } = readGrid(corridor(TILESET() + row('2,3,3,3,3') + part + DOOR));
    expect(warnings.at(-1)).toEqual({
      code: 'unread_walls',
      message: expect.stringContaining(message),
    });
  });

  test.for([
    [tmx(csv, '', 'orientation="hexagonal"'), 'only a grid of squares'],
    [tmx(csv, '', 'infinite="1"'), 'infinite'],
    [tmx(packed('zstd', bytes)), 'Zstandard'],
    [tmx(packed('zlib', deflateSync(Buffer.alloc(1e7)))), "does not have the map's 6 tiles"],
    [tmx('<data encoding="csv">1,2</data>'), "does not have the map's 6 tiles"],
    [tmx('<data>'), 'not valid XML'],
    [tmx('<a>'.repeat(100_000)), 'nested too deep'],
  ])('number %# is refused', ([file, message]) => {
    expect(() => readGrid(file, LEGEND)).toThrow(message);
  });
});

test('our JSON of a maze of cells is refused with what to do instead', () => {
  const file = JSON.stringify(toMazeObject(generateMaze({ seed: 'a' })));
  expect(() => readGrid(file)).toThrow('The Solve page and `solve` take it');
});

describe('our own link', () => {
  const SITE = 'https://example.org';
  const custom = generateSchema({ width: 9, height: 7, seed: 'a b' });
  const code = encodeGrid(custom);

  test.for([
    [`${SITE}/labyrinth/#schema=${code}\n`, custom],
    [`${SITE}/labyrinth/?custom&width=9&height=7&seed=a+b`, custom],
    [`${SITE}/labyrinth/workshop/?width=9&height=7&seed=a%20b`, custom],
    [`${SITE}/api/v1/schemas/custom.png?width=9&height=7&seed=a+b`, custom],
    [`${SITE}/labyrinth/?level=3&seed=x`, generateLevel(3, 'x')],
    ['/api/v1/schemas/3.txt?seed=x', generateLevel(3, 'x')],
    [
      `${SITE}/embed/?tiling=square&seed=x`,
      mazeToSchema(generateMaze({ tiling: 'square', seed: 'x' })),
    ],
  ])('number %# is read', ([link, schema]) => {
    expect(formatSchema(parseSchema(link).schema)).toBe(formatSchema(schema));
  });

  test.for([
    [`${SITE}/labyrinth/#schema=${code.slice(0, -6)}`, 'cut short'],
    [`${SITE}/labyrinth/?level=3`, 'names no maze'],
    [`${SITE}/maze.txt`, 'no other is fetched'],
    [`${SITE}/labyrinth/?level=11&seed=x`, 'from 1 to 10'],
    [`${SITE}/labyrinth/?custom&width=4001&seed=x`, '1001'],
    [`${SITE}/labyrinth/maze/?tiling=hexagon&seed=x`, /Only squares.*The Solve page/],
  ])('%s is refused', ([link, message]) => {
    expect(() => readGrid(link)).toThrow(message);
  });
});
