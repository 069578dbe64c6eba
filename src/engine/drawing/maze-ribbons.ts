/**
 * A woven maze is drawn as ribbons with room between them. Only so can a bridge be told from a
 * wall in one ink: the upper ribbon's edges run on, and the lower one's stop at them.
 */
import { RIBBON_HALF_WIDTH } from './maze-route.ts';
import type { Position } from '../tiles/schema.ts';
import { centreOf } from '../play/graph.ts';
import { isUnder, type Gap, type Maze } from '../cells/maze.ts';
import { pointAlong } from '../cells/shapes/outline.ts';
import { shifted, type Tracer } from './tracer.ts';

const BEND_RADIUS = 0.3;
/** In the order of a square's sides. */
const WAYS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function traceRibbons(tracer: Tracer, maze: Maze, gaps: readonly Gap[]): void {
  const half = RIBBON_HALF_WIDTH;
  const open = maze.open.slice();
  for (const { side } of gaps) open[side] = 1;
  /** A point so far towards a side of the cell, and so far clockwise along that side. */
  const at = (cell: number, nth: number, out: number, along: number): Position =>
    shifted(shifted(centreOf(maze, cell), WAYS[nth], out), WAYS[(nth + 1) % 4], along);

  for (let cell = 0; cell < maze.count; cell++) {
    const isOpen = (nth: number): boolean => open[maze.firstSide[cell] + (nth % 4)] === 1;
    for (let nth = 0; nth < 4; nth++) {
      if (isUnder(maze, cell)) {
        for (const along of isOpen(nth) ? [-half, half] : []) {
          tracer.from(at(cell, nth, 0.5, along)).to(at(cell, nth, half, along));
        }
      } else if (!isOpen(nth)) {
        const straight = half - BEND_RADIUS;
        tracer.from(at(cell, nth, half, isOpen(nth + 3) ? -0.5 : -straight));
        tracer.to(at(cell, nth, half, isOpen(nth + 1) ? 0.5 : straight));
        if (!isOpen(nth + 1)) tracer.to(at(cell, nth, straight, half), BEND_RADIUS);
      } else if (isOpen(nth + 1)) {
        tracer.from(at(cell, nth, 0.5, half)).to(at(cell, nth, half, 0.5), half - 0.5);
      }
    }
  }
  // In a shape, the ribbon goes on to the gap in the outline.
  for (const { cell, side, stretch } of gaps) {
    if (!maze.outline || !stretch) continue;
    const nth = side - maze.firstSide[cell];
    tracer.from(at(cell, nth, 0.5, -half)).to(pointAlong(maze.outline, stretch[0]));
    tracer.from(at(cell, nth, 0.5, half)).to(pointAlong(maze.outline, stretch[1]));
  }
}
