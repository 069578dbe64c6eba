import { expect, test } from 'vitest';
import { LUCIA } from '#tests/golden/mazes.ts';
import { chordsOf, cross } from '#tests/support/chords.ts';
import { generateMaze } from '../cells/generate.ts';
import { TILINGS } from '../cells/tilings/index.ts';
import { drawMaze } from './maze.ts';
import { toSvg } from './svg.ts';

const chordsIn = ({ layers }, wanted) => chordsOf(layers.find(({ name }) => name === wanted).path);

const LOOKS = [
  ...TILINGS.flatMap((tiling) => [{ tiling }, { tiling, shape: 'fish' }]),
  { tiling: 'polar', rings: 3 },
  { weave: 100 },
  { mask: LUCIA },
  { mask: LUCIA, weave: 60 },
];

test.for(LOOKS)('%o: the walls lie in the box, and the solution crosses none', (look) => {
  const drawing = drawMaze(generateMaze(look), { solution: true, margin: 0.02 });
  const { x, y, width, height } = drawing.box;
  const walls = chordsIn(drawing, 'walls');
  const isOut = (at) => !(at.x >= x && at.y >= y && at.x <= x + width && at.y <= y + height);
  expect(walls.flat().filter(isOut)).toEqual([]);
  const route = chordsIn(drawing, 'solution');
  expect(route.filter((step) => walls.some((wall) => cross(wall, step)))).toEqual([]);
});

test('on rings the walls are true arcs, and the solution never doubles back', () => {
  const maze = generateMaze({ tiling: 'polar', rings: 12 });
  expect(toSvg(drawMaze(maze), 'Rings')).toMatch(/a13 13 0 0 1 /);
  const route = chordsIn(drawMaze(maze, { solution: true }), 'solution');
  const headings = route.map(([from, to]) => Math.atan2(to.y - from.y, to.x - from.x));
  // The last chord is the stub to the entrance, which is drawn apart.
  const turns = headings.slice(1, -1).map((heading, at) => Math.cos(heading - headings[at]));
  expect(Math.min(...turns)).toBeGreaterThan(-0.9);
});

test('a name is tinted but for its joints, and a plain maze not at all', () => {
  const name = generateMaze({ mask: LUCIA });
  expect(name.joints.length).toBeGreaterThan(0);
  expect(chordsIn(drawMaze(name), 'tint')).toHaveLength(4 * (name.count - name.joints.length));
  for (const { layers } of [drawMaze(name, { tint: false }), drawMaze(generateMaze())]) {
    expect(layers.map((layer) => layer.name)).toEqual(['start', 'doors', 'walls']);
  }
});
