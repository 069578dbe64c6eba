/** The cells of a learning maze. It has no carving and no shapes, so it needs only two lattices. */
import type { Gap } from '../cells/maze.ts';
import { hexagon } from '../cells/tilings/hexagon.ts';
import { DEFAULT_SIZE, type Lattice } from '../cells/tilings/lattice.ts';
import { square } from '../cells/tilings/square.ts';
import { centreOf, greatest, OUTSIDE, sideCount, type Cells } from '../play/graph.ts';
import type { Position } from '../tiles/schema.ts';
import { range } from './chance.ts';
import type { LearningOptions } from './options.ts';
import type { GridSize } from './size.ts';

export function latticeOf(tiling: LearningOptions['tiling'], size: GridSize): Lattice {
  return { square, hexagon }[tiling].lattice({ ...DEFAULT_SIZE, ...size });
}

/** Clockwise, from where the cell's first side begins. */
export function cornersOf({ corner }: Lattice, cells: Cells, cell: number): Position[] {
  return range(0, sideCount(cells, cell) - 1).map((nth) => corner(cell, nth));
}

/** The outer side of a cell that faces most nearly one way. */
export function gapOf(lattice: Lattice, cells: Cells, cell: number, way: Position): Gap {
  const centre = centreOf(cells, cell);
  const gaps = cornersOf(lattice, cells, cell).map((from, nth, corners): Gap => {
    const to = corners[(nth + 1) % corners.length];
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    // Every side lies half a unit from the centre.
    const facing = { x: 2 * (x - centre.x), y: 2 * (y - centre.y) };
    return { cell, side: cells.firstSide[cell] + nth, x, y, facing };
  });
  return greatest(
    gaps.filter(({ side }) => cells.across[side] === OUTSIDE),
    ({ facing }) => Math.round(10 * (facing.x * way.x + facing.y * way.y)),
  );
}
