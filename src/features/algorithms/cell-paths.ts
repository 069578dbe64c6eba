import { pathData } from '#engine/drawing/paths.ts';
import { traced } from '#engine/drawing/tracer.ts';
import { sideCount } from '#engine/play/graph.ts';
import { latticeOf, type Maze } from '#engine/cells/maze.ts';

/** The outline of each cell, as SVG path data. */
export function cellPaths(maze: Maze): string[] {
  const { corner, radius } = latticeOf(maze);
  return Array.from(maze.slots, (slot, cell) =>
    pathData(
      traced((tracer) => {
        const sides = sideCount(maze, cell);
        tracer.from(corner(slot, 0));
        for (let nth = 0; nth < sides; nth++) {
          tracer.to(corner(slot, (nth + 1) % sides), radius?.(slot, nth));
        }
      }),
    ),
  );
}
