import { expect, test } from 'vitest';
import { angleBetween, bearingOf, walkOn } from '../play/course.ts';
import { mazeCourse } from './course.ts';
import { generateMaze } from './generate.ts';
import { passagesOf } from '../play/graph.ts';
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
