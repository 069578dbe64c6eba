import type { Path } from '#engine/drawing/paths.ts';
import { traced } from '#engine/drawing/tracer.ts';
import { nextSide, OUTSIDE } from '#engine/play/graph.ts';
import { latticeOf, type Maze } from '#engine/cells/maze.ts';

/** The outer walls of a mask, but not those of the joints between its letters. */
export function maskRim(maze: Maze): Path {
  const { slots, firstSide, across, entrance, exits } = maze;
  const lattice = latticeOf(maze);
  const joints = new Set(maze.joints);
  const gaps = new Set([entrance, ...exits].map((gap) => gap?.side));
  return traced((tracer) => {
    slots.forEach((slot, cell) => {
      const first = firstSide[cell];
      for (let side = first; side < firstSide[cell + 1]; side++) {
        if (across[side] !== OUTSIDE || gaps.has(side) || joints.has(cell)) continue;
        const end = lattice.corner(slot, nextSide(maze, cell, side) - first);
        tracer
          .from(lattice.corner(slot, side - first))
          .to(end, lattice.radius?.(slot, side - first));
      }
    });
  });
}
