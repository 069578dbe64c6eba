/** A maze's walls: a line on every side that has no passage and no gap. */
import type { Position } from '../tiles/schema.ts';
import { nextSide, OUTSIDE, sideTowards } from '../play/graph.ts';
import { hasCrossings, latticeOf, type Gap, type Maze } from '../cells/maze.ts';
import { anchorsOf, rimOf } from '../cells/rim.ts';
import {
  insideTest,
  lengthOf,
  nearestPoint,
  pointAlong,
  stretchBetween,
} from '../cells/shapes/outline.ts';
import type { Outline } from '../cells/shapes/outline.ts';
import { traceRibbons } from './maze-ribbons.ts';
import type { Path } from './paths.ts';
import { traced, type Tracer } from './tracer.ts';

export function gapsOf({ entrance, exits }: Maze): readonly Gap[] {
  return entrance ? [entrance, ...exits] : exits;
}

export function wallsPath(maze: Maze): Path {
  return traced((tracer) => {
    const gaps = gapsOf(maze);
    if (hasCrossings(maze)) traceRibbons(tracer, maze, gaps);
    else traceSides(tracer, maze, gaps);
    if (maze.outline) traceOutline(tracer, maze.outline, gaps);
    if (maze.outline && !hasCrossings(maze)) traceSpokes(tracer, maze, maze.outline);
  });
}

/** Follows each wall as a hand would, so that a file has few long lines and not many short ones. */
function traceSides(tracer: Tracer, maze: Maze, gaps: readonly Gap[]): void {
  const { count, firstSide, across, open, slots, outline } = maze;
  const lattice = latticeOf(maze);
  const isDone = open.slice();
  for (const { side } of gaps) isDone[side] = 1;
  // A shape's outline takes the place of the outer sides.
  if (outline) across.forEach((beyond, side) => (isDone[side] |= Number(beyond === OUTSIDE)));

  const fit = outline ? fitTo(outline) : (corner: Position) => corner;
  const startOf = (cell: number, side: number): Position =>
    fit(lattice.corner(slots[cell], side - firstSide[cell]));

  function follow(firstCell: number, firstWall: number): void {
    let [cell, side] = [firstCell, firstWall];
    tracer.from(startOf(cell, side));
    while (!isDone[side]) {
      isDone[side] = 1;
      if (across[side] !== OUTSIDE) isDone[sideTowards(maze, across[side], cell)] = 1;
      const radius = lattice.radius?.(slots[cell], side - firstSide[cell]);
      side = nextSide(maze, cell, side);
      tracer.to(startOf(cell, side), radius);
      while (open[side]) {
        const next = across[side];
        side = nextSide(maze, next, sideTowards(maze, next, cell));
        cell = next;
      }
    }
  }
  for (let cell = 0, side = 0; cell < count; cell++) {
    for (; side < firstSide[cell + 1]; side++) if (!isDone[side]) follow(cell, side);
  }
}

/** A corner that would stick out of a shape is moved on to its outline. */
function fitTo(outline: Outline): (corner: Position) => Position {
  const isInside = insideTest(outline);
  return (corner) => (isInside(corner) ? corner : nearestPoint(outline, corner));
}

/** The outline from the end of each gap to the start of the next. */
function traceOutline(tracer: Tracer, outline: Outline, gaps: readonly Gap[]): void {
  const stretches = gaps
    .flatMap(({ stretch }) => (stretch ? [stretch] : []))
    .sort(([one], [other]) => one - other);
  for (const [index, [begins, ends]] of stretches.entries()) {
    const [next] = stretches[(index + 1) % stretches.length];
    const apart = stretchBetween(outline, begins, next) || lengthOf(outline);
    const length = apart - stretchBetween(outline, begins, ends);
    if (length <= 0) continue;
    const far = ({ along }: { along: number }): number => stretchBetween(outline, ends, along);
    const points = outline.slice(1).filter((point) => far(point) < length);
    points.sort((one, other) => far(one) - far(other));
    tracer.from(pointAlong(outline, ends));
    for (const point of [...points, pointAlong(outline, next)]) tracer.to(point, point.radius);
  }
}

/** Carries each wall that ends at the edge of the cells on to the outline. */
function traceSpokes(tracer: Tracer, maze: Maze, outline: Outline): void {
  const { across, open } = maze;
  const rim = rimOf(maze, latticeOf(maze));
  const anchors = anchorsOf(rim, outline);
  const isInside = insideTest(outline);
  for (const [index, outer] of rim.entries()) {
    // Turn round the end of this outer side, until a wall or the next outer side comes.
    let [cell, side] = [outer.cell, nextSide(maze, outer.cell, outer.side)];
    while (open[side]) {
      const next = across[side];
      side = nextSide(maze, next, sideTowards(maze, next, cell));
      cell = next;
    }
    if (across[side] !== OUTSIDE && isInside(outer.to)) tracer.from(outer.to).to(anchors[index]);
  }
}
