import { expect, test } from 'vitest';
import { angleBetween, bearingOf, walkOn } from '../play/course.ts';
import { mazeCourse } from './course.ts';
import { generateMaze } from './generate.ts';
import { isUnder, passagesOf } from './maze.ts';
import { TILINGS } from './tilings/index.ts';

const LOOKS = [...TILINGS.map((tiling) => ({ tiling })), { tiling: 'square', weave: 100 }];

test.for(LOOKS)('%o: each passage is one exit, which faces about its own way', (look) => {
  for (const algorithm of ['backtracker', 'prim', 'kruskal']) {
    const maze = generateMaze({ ...look, algorithm, loops: 60, seed: algorithm });
    const course = mazeCourse(maze);
    for (let cell = 0; cell < maze.count; cell++) {
      const exits = course.exitsOf(cell);
      expect(exits.map(({ to }) => to).sort()).toEqual(passagesOf(maze, cell).sort());
      expect(new Set(exits.map(({ bearing }) => bearing)).size).toBe(exits.length);
      for (const { bearing, to } of exits) {
        const exact = bearingOf(course.pointOf(cell), course.pointOf(to));
        expect(angleBetween(bearing, exact)).toBeLessThan(45);
        expect(course.compass).toContain(bearing);
      }
    }
    const end = walkOn(course, course.routeFrom(course.start)).at(-1);
    expect([end.steps, course.isDoor(end.spot)]).toEqual([maze.bestSteps, true]);
  }
});

test('a crossing is named from beside, from above and from below', () => {
  const maze = generateMaze({ weave: 100, seed: 'abc' });
  const course = mazeCourse(maze);
  const lower = maze.count - 1;
  expect(isUnder(maze, lower)).toBe(true);
  const [{ to: beside }] = course.exitsOf(lower);
  expect(course.exitsOf(beside).find(({ to }) => to === lower).name).toMatch(/^\w+ \(under\)$/);
  const upper = maze.x.findIndex(
    (x, cell) => x === maze.x[lower] && maze.y[cell] === maze.y[lower],
  );
  expect([lower, upper].map(course.remarkOn)).toEqual(['Under a bridge.', 'On a bridge.']);
  expect(course.nameOf(lower)).toBe(course.nameOf(upper));
});

test('on rings an exit says whether it leads in, out or round', () => {
  const maze = generateMaze({ tiling: 'polar', rings: 4, seed: 'abc' });
  const course = mazeCourse(maze);
  const [out] = course.exitsOf(0);
  expect([course.nameOf(0), course.nameOf(out.to)]).toEqual(['The centre', 'Ring 1 of 4']);
  expect(out.name).toMatch(/ \(out\)$/);
  expect(course.exitsOf(out.to).find(({ to }) => to === 0).name).toMatch(/ \(in\)$/);
});
