import { drawMaze, drawMazeForScreen } from '../drawing/maze.ts';
import { linePath, rounded } from '../drawing/paths.ts';
import type { FloorPlan } from '../play/floor-plan.ts';
import { floorPuzzle, type Look } from '../play/floor-puzzle.ts';
import { sideCount } from '../play/graph.ts';
import type { Puzzle } from '../play/puzzle.ts';
import { floorPlanOf } from './course.ts';
import { latticeOf, type Maze } from './maze.ts';

/** What a stage adds to a maze. */
type Additions = Pick<FloorPlan, 'features' | 'isDark'> & { readonly par?: number };

export function mazePuzzle(maze: Maze, { features, isDark, par }: Additions = {}): Puzzle {
  const plan = { ...floorPlanOf(maze), features, isDark };
  const lattice = latticeOf(maze);
  const look: Look = {
    screen: () => drawMazeForScreen(maze),
    paper: () => drawMaze(maze),
    outlineOf(lit) {
      const cell = plan.crossings.get(lit) ?? lit;
      const corners = Array.from({ length: sideCount(maze, cell) }, (_, nth) =>
        lattice.corner(maze.slots[cell], nth),
      );
      return `${linePath(corners.map(({ x, y }) => ({ x: rounded(x), y: rounded(y) })))}z`;
    },
  };
  const puzzle = floorPuzzle(plan, look, { par });
  // A plain maze's own solution runs on from gap to gap.
  return features?.size ? puzzle : { ...puzzle, print: (wanted) => drawMaze(maze, wanted) };
}
