/** A pale floor, where walls alone leave in doubt what is maze: in a mask, and between ribbons. */
import { centreOf, passagesOf, sideCount } from '../play/graph.ts';
import { hasCrossings, latticeOf, type Maze } from '../cells/maze.ts';
import type { Layer } from './drawing.ts';
import { RIBBON_HALF_WIDTH } from './maze-route.ts';
import { rounded, type Path } from './paths.ts';
import { traced } from './tracer.ts';

/** The joints between letters stay blank, so that a word can be read. */
export function tintLayers(maze: Maze, wallWidth: number): Layer[] {
  const joints = new Set(maze.joints);
  if (hasCrossings(maze)) {
    const lineWidth = rounded(2 * RIBBON_HALF_WIDTH - wallWidth);
    return [{ name: 'tint', path: passagesPath(maze, joints), lineWidth }];
  }
  return maze.options.mask ? [{ name: 'tint', path: cellsPath(maze, joints) }] : [];
}

function passagesPath(maze: Maze, without: ReadonlySet<number>): Path {
  return traced((tracer) => {
    for (let cell = 0; cell < maze.count; cell++) {
      for (const next of passagesOf(maze, cell)) {
        if (next < cell || without.has(cell) || without.has(next)) continue;
        tracer.from(centreOf(maze, cell)).to(centreOf(maze, next));
      }
    }
  });
}

function cellsPath(maze: Maze, without: ReadonlySet<number>): Path {
  const lattice = latticeOf(maze);
  return traced((tracer) => {
    maze.slots.forEach((slot, cell) => {
      if (without.has(cell)) return;
      const sides = sideCount(maze, cell);
      tracer.from(lattice.corner(slot, 0));
      for (let nth = 0; nth < sides; nth++) {
        tracer.to(lattice.corner(slot, (nth + 1) % sides), lattice.radius?.(slot, nth));
      }
    });
  });
}
