import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { photoOf } from '#tests/support/maze-photos.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { drawMaze } from '#engine/drawing/maze.ts';
import { pathData } from '#engine/drawing/paths.ts';
import { walkOn } from '#engine/play/course.ts';
import { Random } from '#engine/random.ts';
import { readGrid } from '#formats/read/read.ts';
import { openLink } from '#formats/recipes/index.ts';
import { tracedRecipe } from '#formats/recipes/traced.kind.ts';
import { decodePicture, encodePicture } from '../decode.ts';
import { toPicture } from './ink.ts';
import { distancesFrom, maskOf, piecesOf, pointAt } from './planes.ts';
import { sketchOf } from './sketch.ts';
import { surveyed } from './survey.ts';
import { trace } from './trace.ts';
import { traceMaze } from './traced-object.ts';

/** A cell is 30 pixels, and the maze's corner is at 60,60. */
const MAZE = generateMaze({ tiling: 'square', columns: 8, rows: 8, seed: 'traced' });
const WALLS = pathData(drawMaze(MAZE).layers.find(({ name }) => name === 'walls').path);
const at = ({ x, y }) => ({ x: 60 + 30 * x, y: 60 + 30 * y });
const [ENTRANCE, EXIT] = [MAZE.entrance, MAZE.exits[0]].map(at);
const walls = (paint = 'stroke="#000" stroke-width=".1"', left = 60) =>
  `<path transform="translate(${left} 60) scale(30)" d="${WALLS}" fill="none" stroke-linecap="square" ${paint}/>`;

async function pixelsOf(body, width = 360, paper = '#fff') {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="360"><rect width="100%" height="100%" fill="${paper}"/>${body}</svg>`;
  return { width, height: 360, data: await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer() };
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const lengthOf = (route) =>
  route.slice(1).reduce((sum, point, nth) => sum + apart(point, route[nth]), 0);
const PLAIN = traceMaze(await pixelsOf(walls()));
const repeated = (count, make) => Array.from({ length: count }, (_, nth) => make(nth)).join('');

function expectThePlainRoute({ route }) {
  expect(apart(route[0], ENTRANCE)).toBeLessThan(45);
  expect(apart(route.at(-1), EXIT)).toBeLessThan(45);
  expect(Math.abs(lengthOf(route) - lengthOf(PLAIN.route))).toBeLessThan(45);
}

test('a route goes from gap to gap, and is as long as the best', () => {
  expect(PLAIN.warnings).toEqual([]);
  expectThePlainRoute(PLAIN);
  expect(lengthOf(PLAIN.route) / (30 * (MAZE.bestSteps + 1))).toBeCloseTo(0.92, 0.7);
});

// In 1033 an arrow cuts a gap in two, and in 1276 the page's frame looks like an outer wall.
test.for([0, 1, 2, 3, 1033, 1276])(
  'photo %d of a worksheet is traced, and its link walks the true way',
  async (index) => {
    const { pixels, faultOf } = await photoOf(index);
    const survey = surveyed(pixels).survey();
    const { route, doubts, pixels: way } = trace(survey);
    expect([faultOf(route), doubts]).toEqual([undefined, []]);
    expect(faultOf([route[0], route.at(-1)])).toBe('through a wall');

    const { sketch, frame } = sketchOf(survey, way);
    const { puzzle } = await openLink(tracedRecipe(sketch));
    const walk = walkOn(puzzle.course, puzzle.solution);
    expect(
      faultOf(walk.map(({ x, y }) => toPicture(frame, { x: x - 0.5, y: y - 0.5 }))),
    ).toBeUndefined();
  },
);

test.for([
  [
    'light on dark',
    `<rect width="360" height="360" fill="#123"/>${walls('stroke="#fff" stroke-width=".1"')}`,
  ],
  ['in blocks', walls('stroke="#000" stroke-width=".5"')],
  [
    'with hollow walls',
    walls('stroke="#000" stroke-width=".36"') + walls('stroke="#fff" stroke-width=".24"'),
  ],
  ['with breaks in its lines', walls('stroke="#000" stroke-width=".1" stroke-dasharray="2.1 .25"')],
  [
    'on graph paper',
    repeated(24, (n) => `<path d="M${15 * n + 7} 0v360M0 ${15 * n + 7}h360" stroke="#abd"/>`) +
      walls(),
  ],
  [
    'in a tight frame',
    `<rect x="35" y="35" width="290" height="290" fill="none" stroke="#000" stroke-width="3"/>${walls()}`,
  ],
  [
    'with a red arrow that touches the walls',
    `${walls()}<path d="M${ENTRANCE.x - 16} ${ENTRANCE.y - 3}h32l-16 18z" fill="#e22"/>`,
  ],
  [
    'with a black arrow in its gap',
    `${walls()}<path d="M${ENTRANCE.x} ${ENTRANCE.y - 30}v38m-8 -9l8 9l8 -9" fill="none" stroke="#000" stroke-width="3"/>`,
  ],
  [
    'with a cartoon at its exit',
    `${walls()}<g transform="translate(${EXIT.x} ${EXIT.y + 32})" fill="#fff" stroke="#000" stroke-width="3"><circle r="25"/><circle cx="-8" r="4"/><circle cx="8" r="4"/></g>`,
  ],
  ['under a ruled line', `<path d="M50 32h260" stroke="#000" stroke-width="3"/>${walls()}`],
  [
    'already solved in red',
    `${walls()}<polyline points="${PLAIN.route.map(({ x, y }) => [x, y]).join(' ')}" fill="none" stroke="#e22" stroke-width="5"/>`,
  ],
])('the same maze %s has the same route', async ([, body]) => {
  expectThePlainRoute(traceMaze(await pixelsOf(body)));
});

test.for([
  ['black lines', walls()],
  ['white lines', walls('stroke="#fff" stroke-width=".1"')],
  ['a white sheet', `<rect x="50" y="50" width="260" height="260" fill="#fff"/>${walls()}`],
])('%s on nothing can be traced, also once saved as JPEG', async ([, body]) => {
  const pixels = await pixelsOf(body, 360, 'none');
  expectThePlainRoute(traceMaze(pixels));
  expectThePlainRoute(traceMaze(await decodePicture(await encodePicture(pixels, 'JPEG'))));
});

test('a third gap raises a doubt, and pins settle it', async () => {
  const pixels = await pixelsOf(
    `${walls()}<rect x="55" y="183" width="10" height="24" fill="#fff"/>`,
  );
  expect(traceMaze(pixels).warnings).toMatchObject([{ code: 'many_gaps' }]);
  const pinned = traceMaze(pixels, { from: ENTRANCE, to: EXIT });
  expectThePlainRoute(pinned);
  expect(pinned.warnings).toEqual([]);
});

test('a route across a patch whose walls are wiped out raises a doubt', async () => {
  const { x, y } = PLAIN.route.find((point) => apart(point, { x: 180, y: 180 }) < 50);
  const glare = await pixelsOf(`${walls()}<circle cx="${x}" cy="${y}" r="40" fill="#fff"/>`);
  expect(traceMaze(glare).warnings).toMatchObject([{ code: 'blank' }]);
});

test('an end that is far from the maze raises a doubt', async () => {
  const pins = { from: ENTRANCE, to: { x: 700, y: 200 } };
  expect(traceMaze(await pixelsOf(walls(), 720), pins).warnings).toContainEqual(
    expect.objectContaining({ code: 'far_pin' }),
  );
});

test('a grid is not read through a streak, and says when it has more ends than two', async () => {
  const lines = walls('stroke="#000" stroke-width=".2"');
  const streak = await pixelsOf(`${lines}<rect y="189" width="360" height="6" fill="#fff"/>`);
  expect(() => readGrid(streak)).toThrow(expect.objectContaining({ code: 'bad_picture' }));
  const coin = await pixelsOf(`${lines}<circle cx="165" cy="165" r="9" fill="#fb0"/>`);
  const codesOf = (pixels) => readGrid(pixels).warnings.map(({ code }) => code);
  expect(codesOf(coin)).toContain('doubtful_ends');
  expect(codesOf(await pixelsOf(lines))).not.toContain('doubtful_ends');
});

test('a ring inside is the start if every gap is marked as a way out, and a doubt if not', async () => {
  const ring = `${walls()}<circle cx="165" cy="165" r="7" fill="none" stroke="#c31" stroke-width="3"/>`;
  expect(traceMaze(await pixelsOf(ring)).warnings).toMatchObject([{ code: 'many_gaps' }]);
  const dots = [ENTRANCE.y - 20, EXIT.y + 20].map(
    (y, nth) => `<circle cx="${[ENTRANCE, EXIT][nth].x}" cy="${y}" r="7" fill="#185"/>`,
  );
  const { route, warnings } = traceMaze(await pixelsOf(ring + dots.join('')));
  expect([apart(route[0], { x: 165, y: 165 }) < 5, warnings]).toEqual([true, []]);
});

test('a maze with no gap asks for its ends, and one that is blocked has no route', async () => {
  const shut = await pixelsOf(
    `${walls()}<path d="M60 60h240v240H60z" fill="none" stroke="#000" stroke-width="3"/>`,
  );
  expect(() => traceMaze(shut)).toThrow(expect.objectContaining({ code: 'no_start' }));
  const blocked = await pixelsOf(
    `${walls()}<path d="M60 180h240" stroke="#000" stroke-width="3"/>`,
  );
  expect(() => traceMaze(blocked, { from: ENTRANCE, to: EXIT })).toThrow('There is no way');
  expect(() => traceMaze(shut, { from: { x: 360, y: 0 } })).toThrow('outside the picture');
});

test('corridors that are cut out of a solid ground are followed from pin to pin', async () => {
  const pixels = await pixelsOf(
    `<path d="M0 0h360v360H0zM60 60v240h240V60z"/>${walls('stroke="#000" stroke-width=".4"')}`,
  );
  expect(() => traceMaze(pixels)).toThrow(expect.objectContaining({ code: 'no_start' }));
  expectThePlainRoute(traceMaze(pixels, { from: ENTRANCE, to: EXIT }));
});

test('a pin chooses among the mazes of a sheet', async () => {
  const pixels = await pixelsOf(walls() + walls(undefined, 420), 720);
  for (const left of [0, 360]) {
    const { route } = traceMaze(pixels, { from: { x: ENTRANCE.x + left, y: ENTRANCE.y } });
    expectThePlainRoute({ route: route.map(({ x, y }) => ({ x: x - left, y })) });
  }
});

const random = new Random('no maze');
const spot = () => random.next() % 360;

test.for([
  ['nothing', ''],
  [
    'a table',
    repeated(
      9,
      (n) =>
        `<path d="M${60 + 30 * n} 60v240M60 ${60 + 30 * n}h240" stroke="#000" stroke-width="2"/>`,
    ),
  ],
  [
    'ruled paper',
    repeated(12, (n) => `<path d="M20 ${20 + 28 * n}h320" stroke="#000" stroke-width="2"/>`),
  ],
  [
    'bubbles',
    repeated(
      40,
      () =>
        `<circle cx="${spot()}" cy="${spot()}" r="${spot() / 9}" fill="none" stroke="#000" stroke-width="2"/>`,
    ),
  ],
])('a picture of %s has no maze', async ([, body]) => {
  const pixels = await pixelsOf(body);
  expect(() => traceMaze(pixels)).toThrow('No maze was found');
});

test('a grid whose corners are cut away is not read as tiles, but traced', () => {
  const png = readFileSync('tests/fixtures/photos/cut-corners.png');
  expect(() => readGrid(png)).toThrow(expect.objectContaining({ code: 'bad_picture' }));
  expect(lengthOf(traceMaze(png).route)).toBeGreaterThan(600);
  expect(() => traceMaze(png.subarray(0, 40), { maxPixels: 1000 })).toThrow(
    'limit of 1,000 pixels',
  );
});

test.for([
  [{ corridors: [] }, 'no way from the start'],
  [{ goal: { x: 0, y: 0 } }, 'no way from the start'],
  [{ walls: [[{ x: -1, y: 0 }]] }, 'damaged'],
  [{ walls: [[{ x: 1e6, y: 0 }]] }, 'larger than'],
])('a link with %j is refused', async ([change, cause]) => {
  const [start, goal] = [
    { x: 0, y: 0 },
    { x: 16, y: 0 },
  ];
  const sketch = { start, goal, corridors: [[start, goal]], walls: [] };
  expect((await openLink(tracedRecipe(sketch))).puzzle.bestSteps).toBe(1);
  await expect(openLink(tracedRecipe({ ...sketch, ...change }))).rejects.toThrow(cause);
  await expect(openLink(tracedRecipe(sketch).slice(0, -3))).rejects.toThrow('damaged');
});

test('distances and pieces agree with a search of every pixel', () => {
  const mask = maskOf({ width: 23, height: 17 }, () => random.next() % 5 === 0);
  const set = [...mask.data.keys()].filter((pixel) => mask.data[pixel]);
  const between = (one, other) => apart(pointAt(mask, one), pointAt(mask, other));
  distancesFrom(mask).forEach((distance, pixel) => {
    expect(distance).toBeCloseTo(Math.min(...set.map((other) => between(pixel, other))), 4);
  });
  for (const [joinedBy, reach] of [
    ['sides', 1],
    ['corners', 1.5],
  ]) {
    const { labels, pieces } = piecesOf(mask, joinedBy);
    for (const { first, label, area } of pieces) {
      const reached = new Set([first]);
      for (const pixel of reached)
        for (const other of set) if (between(pixel, other) <= reach) reached.add(other);
      expect([...reached].map((pixel) => labels[pixel])).toEqual(Array(area).fill(label));
    }
  }
});
