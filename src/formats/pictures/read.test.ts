import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  blurred,
  COLOURS,
  cropped,
  draw,
  pictureOf,
  warped,
} from '#tests/support/maze-pictures.ts';
import { schemaOf } from '#tests/support/search.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { algorithmsFor } from '#engine/tiles/generate/options.ts';
import { SHAPES } from '#engine/tiles/generate/shapes.ts';
import { trailOf } from '#engine/tiles/moves.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { Random } from '#engine/random.ts';
import { parseSchema, readGrid } from '../read/read.ts';
import { FORMATS } from '../write/formats.ts';
import { MAZE_FORMATS } from '../write/maze-formats.ts';
import { decodePicture, encodePicture } from './decode.ts';
import { drawRoute, routeOverGrid } from './draw-route.ts';
import { decodePng } from './png.ts';

const RUNS = { seed: 7, numRuns: 60 };
const MAZE = generateSchema({ width: 21, height: 15, seed: 'picture' });
const textOf = (input, options) => formatSchema(readGrid(input, options).grid);
const codesOf = (input) => readGrid(input).warnings.map(({ code }) => code);

const schemas = (side, shapes = SHAPES) =>
  fc.constantFrom(...shapes).chain((shape) =>
    fc.record({
      shape: fc.constant(shape),
      width: side,
      height: side,
      doors: fc.integer({ min: 1, max: 3 }),
      algorithm: fc.constantFrom(...algorithmsFor(shape)),
      loops: fc.constantFrom(0, 50),
      seed: fc.nat().map(String),
    }),
  );
const anySide = fc.integer({ min: 7, max: 34 });
const oddSide = fc.integer({ min: 3, max: 12 }).map((cells) => 2 * cells + 1);
const quarters = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((n) => n / 4);

test('any schema that is drawn in blocks at any scale comes back the same', async () => {
  const scale = fc.oneof(fc.integer({ min: 1, max: 12 }), quarters(2, 10));
  const holds = (options, wall, margin) => {
    const schema = generateSchema(options);
    const picture = draw(schema, { wall, margin });
    expect(textOf(picture)).toBe(formatSchema(schema));
    if (wall >= 5) expect(textOf(blurred(picture))).toBe(formatSchema(schema));
  };
  await fc.assert(fc.property(schemas(anySide), scale, fc.nat(9), holds), RUNS);
});

test('so does any maze that is drawn with thin walls of any width', async () => {
  const holds = (options, wall, more, margin) => {
    const schema = generateSchema(options);
    const picture = draw(schema, { wall, cell: 2 * wall + more, margin });
    expect(textOf(picture)).toBe(formatSchema(schema));
    if (wall >= 3) expect(textOf(blurred(picture))).toBe(formatSchema(schema));
  };
  const mazes = schemas(oddSide, ['rectangle']);
  await fc.assert(fc.property(mazes, quarters(1, 5), quarters(3, 14), fc.nat(9), holds), RUNS);
});

test.for([[[5, 5, 5, 5]], [[8, 8, 8, 8]], [[5, 0, 5, 0]], [[0, 3, 7, 4]]])(
  'blocks of 10 pixels with %j cut off their outer wall keep their tiles',
  ([cuts]) => {
    expect(textOf(cropped(draw(MAZE, { wall: 10 }), cuts))).toBe(formatSchema(MAZE));
  },
);

function expectToReadBack(schema) {
  for (const name of ['png', 'svg', 'tmj']) {
    for (const solution of [false, true]) {
      const reading = parseSchema(FORMATS[name].write(schema, { solution }));
      expect(formatSchema(reading.schema), `${name}, ${solution}`).toBe(formatSchema(schema));
      expect(reading.warnings).toEqual([]);
    }
  }
}

test('our own PNG, SVG and Tiled map of any schema read back as that schema', async () => {
  const side = fc.integer({ min: 5, max: 70 });
  const holds = (options) => expectToReadBack(generateSchema(options));
  await fc.assert(fc.property(schemas(side), holds), { ...RUNS, numRuns: RUNS.numRuns / 2 });
});

test.for([
  ['a level', () => generateLevel(10, 'a')],
  ['two pixels a tile', () => generateSchema({ width: 200, height: 181, doors: 3, seed: 'b' })],
  ['blocks', () => schemaOf(['S..#....', '##.#.##.', '.....#DD'])],
  [
    'large blocks',
    () => schemaOf([`S${'.'.repeat(199)}`, `${'#'.repeat(199)}.`, `D${'.'.repeat(199)}`]),
  ],
])('and so do those of %s', ([, make]) => expectToReadBack(make()));

test.for(['PNG', 'JPEG', 'GIF', 'BMP'])('a %s is read', async (type) => {
  const bytes = await encodePicture(draw(MAZE, { wall: 7, margin: 11 }), type);
  expect(textOf(await decodePicture(bytes))).toBe(formatSchema(MAZE));
});

test.for([
  ['blue walls on cream', { '#': [20, 40, 220], '.': [255, 250, 220] }],
  ['black walls on yellow', { '.': [250, 230, 60] }],
  ['grey on grey', { '#': [110, 110, 110], '.': [200, 200, 200] }],
  ['white lines on black', { '#': [255, 255, 255], '.': [0, 0, 0] }],
  ['a blue start', { S: [30, 60, 240] }],
])('%s are read', ([, colours]) => {
  const picture = draw(MAZE, { wall: 3, cell: 14, margin: 6, colours: { ...COLOURS, ...colours } });
  expect(textOf(picture)).toBe(formatSchema(MAZE));
});

test.for([4, 20, 37])('white blocks on black, in a margin of %d, are the walls', (margin) => {
  const colours = { ...COLOURS, '#': COLOURS['.'], '.': COLOURS['#'] };
  const picture = draw(MAZE, { wall: 10, margin, colours });
  expect(textOf(picture)).toBe(formatSchema(MAZE));
  expect(codesOf(picture)).toContain('doubtful_walls');
});

test.for([
  ['in a margin of one tile', (colours) => draw(MAZE, { wall: 10, margin: 10, colours })],
  ['under blur', (colours) => blurred(draw(MAZE, { wall: 6, margin: 40, colours }))],
])('and so they are %s', ([, make]) => {
  const picture = make({ ...COLOURS, '#': COLOURS['.'], '.': COLOURS['#'] });
  expect(textOf(picture)).toBe(formatSchema(MAZE));
  expect(codesOf(picture)).toContain('doubtful_walls');
});

test.for([
  { wall: 2, cell: 14 },
  { wall: 8, cell: 8 },
])('a dark frame round the paper, as in a screenshot, is passed over: %j', (sizes) => {
  const { width, height, data } = draw(MAZE, { ...sizes, margin: 50 });
  const framed = pictureOf(width, height, (x, y) => {
    const isFrame = Math.min(x, y, width - x, height - y) < 29;
    const at = 4 * (y * width + x);
    return isFrame ? [32, 33, 36] : data.subarray(at, at + 3);
  });
  expect(textOf(framed)).toBe(formatSchema(MAZE));
});

test('a corridor from side to side does not cut the maze in two', () => {
  const rows = [
    '#######',
    '#S....#',
    '#.###.#',
    '#.#...#',
    '#.#.###',
    '#.#...#',
    '#.###.#',
    'D.....D',
  ];
  const schema = schemaOf([...rows, '###.###', '#.....#', '###D###']);
  expect(textOf(draw(schema, { wall: 2, cell: 14, margin: 4 }))).toBe(formatSchema(schema));
});

test('a caption is passed over', () => {
  const picture = draw(MAZE, { wall: 2, cell: 14, margin: 30 });
  for (let y = 8; y < 18; y++) {
    for (let x = 20; x < 90; x += 3)
      picture.data.fill(0, 4 * (y * picture.width + x), 4 * (y * picture.width + x) + 3);
  }
  expect(textOf(picture)).toBe(formatSchema(MAZE));
});

test('so is an arrow that touches the outer wall', () => {
  const picture = draw(MAZE, { wall: 2, cell: 14, margin: 30 });
  const tip = 4 * (60 * picture.width + 19);
  for (let at = tip; at < tip + 4 * 11; at += 4) picture.data.fill(0, at, at + 3);
  expect(textOf(picture)).toBe(formatSchema(MAZE));
});

test('the colours are said to be a guess, and a legend overrules them', () => {
  const picture = draw(MAZE, { wall: 4 });
  const [{ code, suggestion }] = readGrid(picture).warnings;
  expect([code, suggestion]).toEqual([
    'marks_from_colours',
    { startMark: ['red'], doorMark: ['green'] },
  ]);
  expect(readGrid(picture, suggestion)).toMatchObject({ start: MAZE.doors[0], warnings: [] });
  expect(() => readGrid(picture, { wall: '#' })).toThrow('"#" is no symbol of a picture');
});

test('with no colours, the gaps are the marks', () => {
  const schema = schemaOf(['#S#####', '#.....#', '###.###', '#.....#', '#####D#']);
  const colours = { ...COLOURS, S: COLOURS['.'], D: COLOURS['.'] };
  const picture = draw(schema, { wall: 2, cell: 14, colours });
  expect([textOf(picture), codesOf(picture)]).toEqual([formatSchema(schema), ['marks_from_gaps']]);
  expect(readGrid(picture).isLineDrawing).toBe(true);
});

test('a picture on which the route was drawn still has its walls', () => {
  const picture = draw(MAZE, { wall: 2, cell: 14 });
  const { schema, picture: grid } = parseSchema(picture);
  const trail = trailOf(schema.start, bestRoute(schema).moves);
  drawRoute(picture, routeOverGrid(grid, trail));
  const { x, y } = trail[4];
  const [column, row] = [(grid.columns[x] + 7) | 0, (grid.rows[y] + 7) | 0];
  expect(picture.data[4 * (row * picture.width + column)]).toBe(0xc9);
  expect(textOf(picture).replace(/[SD]/g, '.')).toBe(formatSchema(MAZE).replace(/[SD]/g, '.'));
});

test('our picture of a square maze of cells has the walls of its schema', () => {
  const maze = generateMaze({ tiling: 'square', seed: 'cells' });
  const walls = (text) => text.replace(/[SD]/g, '.');
  expect(walls(textOf(MAZE_FORMATS.png.write(maze)))).toBe(walls(formatSchema(mazeToSchema(maze))));
});

test.for([4, 10, 15])('and at level %d its start and its door too', (level) => {
  const maze = generateMaze({ tiling: 'square', level, seed: 'xyz' });
  const { start, doors } = mazeToSchema(maze);
  expect(readGrid(MAZE_FORMATS.png.write(maze))).toMatchObject({ start, doors });
});

test('our picture with a short wall between two doors has that wall, and both doors', () => {
  const maze = generateMaze({ tiling: 'square', level: 1, doors: 2, seed: 'r' });
  const { start, doors } = mazeToSchema(maze);
  expect(readGrid(decodePng(MAZE_FORMATS.png.write(maze), Infinity))).toMatchObject({
    start,
    doors,
  });
});

test('one green mark is the start and a gap the door, and the two can be swapped', () => {
  const schema = schemaOf(['#D#####', '#.....#', '###.###', '#....S#', '#######']);
  const picture = draw(schema, { wall: 10, colours: { ...COLOURS, D: COLOURS['.'] } });
  const { start, warnings } = readGrid(picture);
  expect(start).toEqual(schema.start);
  expect(readGrid(picture, warnings[0].suggestion)).toMatchObject({
    start: schema.doors[0],
    doors: [schema.start],
  });
});

const thin = () => draw(MAZE, { wall: 2, cell: 16, margin: 30 });
const noise = new Random('noise');
const grey = (value) => [value, value, value];

test.for([
  ['a turned one', () => warped(thin(), (x, y) => [x + y / 12, y - x / 12])],
  [
    'turned blocks',
    () => warped(draw(MAZE, { wall: 9, margin: 30 }), (x, y) => [x + y / 20, y - x / 20]),
  ],
  ['a photo at an angle', () => warped(thin(), (x, y) => [x * (1 + y / 700), y * (1 + y / 700)])],
  ...['hexagon', 'triangle', 'polar'].map((tiling) => [
    `a ${tiling} maze`,
    () => MAZE_FORMATS.png.write(generateMaze({ tiling, seed: 'a' })),
  ]),
  ['a disc', () => pictureOf(200, 200, (x, y) => grey(Math.hypot(x - 99, y - 99) < 80 ? 0 : 255))],
  ['a gradient', () => pictureOf(200, 150, (x, y) => grey((x + y) / 1.4))],
  ['grain', () => pictureOf(120, 120, () => grey(noise.next() % 256))],
  ['a blank', () => pictureOf(50, 50, () => grey(255))],
])('%s gets a message', ([, make]) => {
  expect(() => readGrid(make())).toThrow(expect.objectContaining({ code: 'bad_picture' }));
});

test('a PNG is measured by its header', () => {
  const png = FORMATS.png.write(MAZE);
  expect(() => readGrid(png.subarray(0, 40), { maxPixels: 1000 })).toThrow('limit of 1,000 pixels');
});

test.for([
  ['of another program', '<svg viewBox="0 0 9 9"><line x2="9"/></svg>'],
  ['with a wall added', FORMATS.svg.write(MAZE).replace('</svg>', '<path d="M1 1h3"/></svg>')],
  ['with a curved wall', FORMATS.svg.write(MAZE).replace('d="M0 0h', 'd="M0 0q')],
])('an SVG %s gets a message', ([, file]) => {
  expect(() => readGrid(file)).toThrow('Save any other as a PNG');
});
