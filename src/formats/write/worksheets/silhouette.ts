/** What makes a mask readable among its walls: a tint on its cells, and a heavier line round them. */
import type { Path } from '../../../engine/drawing/paths.ts';
import { traced } from '../../../engine/drawing/tracer.ts';
import { nextSide, OUTSIDE } from '../../../engine/maze/graph.ts';
import { hasCrossings, latticeOf, type Maze } from '../../../engine/maze/maze.ts';

export interface Silhouette {
  readonly floor: Path;
  /** A woven maze has none, since its walls are the edges of ribbons. */
  readonly rim?: Path;
}

export function silhouetteOf(maze: Maze): Silhouette {
  const { slots, firstSide, across, entrance, exits } = maze;
  const lattice = latticeOf(maze);
  const gaps = new Set([entrance, ...exits].map((gap) => gap?.side));
  const sidesPath = (isDrawn: (side: number) => boolean): Path =>
    traced((tracer) => {
      slots.forEach((slot, cell) => {
        const first = firstSide[cell];
        for (let side = first; side < firstSide[cell + 1]; side++) {
          if (!isDrawn(side)) continue;
          tracer.from(lattice.corner(slot, side - first));
          tracer.to(
            lattice.corner(slot, nextSide(maze, cell, side) - first),
            lattice.radius?.(slot, side - first),
          );
        }
      });
    });
  return {
    floor: sidesPath(() => true),
    rim: hasCrossings(maze)
      ? undefined
      : sidesPath((side) => across[side] === OUTSIDE && !gaps.has(side)),
  };
}
