import type { Position } from '../labyrinth/schema.ts';
import { centreOf, isUnder, middleOf, ringOf, type Maze } from '../maze/maze.ts';
import { RIBBON_HALF_WIDTH } from './maze-ribbons.ts';
import type { Path } from './paths.ts';
import { shifted, traced, type Tracer } from './tracer.ts';

/** How far from the middle of a bridge a line stops that goes under it. */
const CLEARANCE = RIBBON_HALF_WIDTH + 0.24;

const towards = (from: Position, to: Position, share: number): Position =>
  shifted(from, { x: to.x - from.x, y: to.y - from.y }, share);

/** A line through cells, which curves with the rings and is broken under a bridge. */
export function routePath(maze: Maze, cells: readonly number[]): Path {
  return traced((tracer) => {
    for (let index = 1; index < cells.length; index++) {
      const [from, to] = [cells[index - 1], cells[index]];
      const [here, there] = [centreOf(maze, from), centreOf(maze, to)];
      tracer.from(isUnder(maze, from) ? towards(here, there, CLEARANCE) : here);
      const [ring, nextRing] = [ringOf(maze, from), ringOf(maze, to)];
      if (ring && nextRing) traceOnRings(tracer, middleOf(maze), here, there, ring, nextRing);
      else tracer.to(isUnder(maze, to) ? towards(there, here, CLEARANCE) : there);
    }
  });
}

/** Round the inner of the two rings, and straight in or out. */
function traceOnRings(
  tracer: Tracer,
  middle: Position,
  from: Position,
  to: Position,
  ring: number,
  nextRing: number,
): void {
  const turn = (from.x - middle.x) * (to.y - middle.y) - (from.y - middle.y) * (to.x - middle.x);
  const [inner, outer] = [Math.min(ring, nextRing) + 0.5, Math.max(ring, nextRing) + 0.5];
  const radius = turn > 0 ? inner : -inner;
  if (nextRing < ring) tracer.to(towards(middle, from, inner / outer)).to(to, radius);
  else tracer.to(towards(middle, to, inner / outer), radius).to(to);
}
