import { passagesOf } from '../play/graph.ts';
import type { Maze } from '../cells/maze.ts';

/** The light goes round corners and through gates, but not through walls. */
export const LANTERN_STEPS = 3;

/** The cells that a lantern in this one lights. */
export function litFrom(maze: Pick<Maze, 'passages'>, cell: number): Set<number> {
  const lit = new Set([cell]);
  for (let step = 0; step < LANTERN_STEPS; step++) {
    for (const next of [...lit].flatMap((from) => passagesOf(maze, from))) lit.add(next);
  }
  return lit;
}
