/** A maze of cells drawn in the units of its cells' centres. */
import type { Position } from '../tiles/schema.ts';
import { centreOf, OUTSIDE } from '../play/graph.ts';
import { hasCrossings, latticeOf, solveMaze, type Maze } from '../cells/maze.ts';
import { ARROW, arrows } from './arrows.ts';
import type { Box, Drawing, Layer } from './drawing.ts';
import { floorPlanOf } from '../cells/course.ts';
import { routePath } from './maze-route.ts';
import { tintLayers } from './maze-tint.ts';
import { gapsOf, wallsPath } from './maze-walls.ts';
import { circles, rounded, type Path } from './paths.ts';
import type { ScreenDrawing } from './screen.ts';
import { traced } from './tracer.ts';

export interface MazeLook {
  readonly solution?: boolean;
  /** Whether to mark the start and the doors. Their gaps are open in any case. */
  readonly marks?: boolean;
  /** Whether a mask or a weave gets a pale floor. */
  readonly tint?: boolean;
  /** In cells, as is the margin. */
  readonly wallWidth?: number;
  readonly margin?: number;
}

const PLAIN_MARGIN = 0.3;

export function drawMaze(maze: Maze, look: MazeLook = {}): Drawing {
  const bounds = boundsOf(maze);
  const side = Math.max(bounds.width, bounds.height);
  // In a large maze an arrow outgrows its gap, to be found at all.
  const arrowScale = Math.max(1, side / 30);
  const {
    solution = false,
    marks = true,
    tint = true,
    wallWidth = usualWallWidth(maze, side),
    margin = PLAIN_MARGIN + (marks ? (ARROW.length + ARROW.clearance) * arrowScale : 0),
  } = look;
  const layers: Layer[] = [
    ...(tint ? tintLayers(maze, wallWidth) : []),
    ...(solution ? [solutionLayer(maze)] : []),
    ...(marks ? markLayers(maze, arrowScale) : []),
    { name: 'walls', path: wallsPath(maze), lineWidth: wallWidth },
  ];
  const box = {
    x: rounded(bounds.x - margin),
    y: rounded(bounds.y - margin),
    width: rounded(bounds.width + 2 * margin),
    height: rounded(bounds.height + 2 * margin),
  };
  return { box, layers, isFine: true };
}

/** For play, where the pawn marks the start. Only a side with a door has room for an arrow. */
export function drawMazeForScreen(maze: Maze): ScreenDrawing {
  const { box: roomy, layers } = drawMaze(maze);
  const { box: tight } = drawMaze(maze, { marks: false });
  const outer = (axis: 'x' | 'y', way: 1 | -1): Box =>
    maze.exits.some(({ facing }) => way * facing[axis] > 0.1) ? roomy : tight;
  const [{ x }, { y }] = [outer('x', -1), outer('y', -1)];
  const [right, bottom] = [outer('x', 1), outer('y', 1)];
  const box = { x, y, width: right.x + right.width - x, height: bottom.y + bottom.height - y };
  return { box, layers: layers.filter(({ name }) => name !== 'start'), markScale: 0.5 };
}

/** In a small maze a cell is large, so the walls take less of it to look equally fine. */
function usualWallWidth(maze: Maze, side: number): number {
  return rounded(Math.min(hasCrossings(maze) ? 0.1 : 0.16, 0.07 + side / 400));
}

function boundsOf(maze: Maze): Box {
  const lattice = latticeOf(maze);
  const { count, width, height } = lattice;
  if (!maze.outline && maze.slots.length === count) return { x: 0, y: 0, width, height };
  const corners: Position[] = [...(maze.outline ?? [])];
  for (let cell = 0; !maze.outline && cell < maze.slots.length; cell++) {
    const sides = maze.across.subarray(maze.firstSide[cell], maze.firstSide[cell + 1]);
    sides.forEach((beyond, nth) => {
      if (beyond === OUTSIDE) corners.push(lattice.corner(maze.slots[cell], nth));
    });
  }
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of corners) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The best route, from gap to gap. */
function solutionLayer(maze: Maze): Layer {
  const route = solveMaze(maze);
  const ends = [route[0], route[route.length - 1]];
  const stubs = traced((tracer) => {
    for (const gap of gapsOf(maze).filter(({ cell }) => ends.includes(cell))) {
      tracer.from(centreOf(maze, gap.cell)).to(gap);
    }
  });
  const path: Path = (pen) => {
    routePath(floorPlanOf(maze), route)(pen);
    stubs(pen);
  };
  return { name: 'solution', path, lineWidth: 0.2 };
}

/** Arrows in and out. A start inside is a ring, and a door inside is a target. */
function markLayers(maze: Maze, scale: number): Layer[] {
  const lineWidth = rounded(0.11 * scale);
  const start = maze.entrance
    ? arrows([maze.entrance], -1, scale)
    : circles([centreOf(maze, maze.start)], 0.2);
  const inner = maze.doors.filter((door) => maze.exits.every(({ cell }) => cell !== door));
  const targets = inner.map((door) => centreOf(maze, door));
  const doors: Path = (pen) => {
    arrows(maze.exits, 1, scale)(pen);
    for (const radius of [0.1, 0.45]) circles(targets, radius)(pen);
  };
  return [
    { name: 'start', path: start, lineWidth: maze.entrance ? lineWidth : 0.14 },
    { name: 'doors', path: doors, lineWidth },
  ];
}
