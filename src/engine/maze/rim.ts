/** The outer wall of a layout, as the gaps that could be made in it. */
import type { Position } from '../labyrinth/schema.ts';
import { greatest, nextSide, OUTSIDE, sideCount, sideTowards } from './graph.ts';
import type { Layout } from './layout.ts';
import type { Gap } from './maze.ts';
import { distance, lengthOf, nearestPoint, pointAlong, stretchBetween } from './shapes/outline.ts';
import type { Outline } from './shapes/outline.ts';
import type { Lattice } from './tilings/lattice.ts';

/** The width of a gap in a shape's outline. */
const WIDTH = { least: 0.5, most: 0.95 };

/** Where a side begins and ends, clockwise round its cell. */
export function endsOf(
  layout: Layout,
  lattice: Lattice,
  cell: number,
  side: number,
): [Position, Position] {
  const [slot, first] = [layout.slots[cell], layout.firstSide[cell]];
  return [
    lattice.corner(slot, side - first),
    lattice.corner(slot, nextSide(layout, cell, side) - first),
  ];
}

function gapBetween(cell: number, side: number, from: Position, to: Position): Gap {
  const width = distance(from, to);
  const facing = { x: (to.y - from.y) / width, y: (from.x - to.x) / width };
  return { cell, side, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, facing };
}

/** Clockwise. The edges of holes are no part of it, since a door there would lead nowhere. */
export function rimOf(layout: Layout, lattice: Lattice): Gap[] {
  const { across, firstSide, outline } = layout;
  let cell = 0;
  for (let other = 1; other < layout.count; other++) {
    if (layout.y[other] < layout.y[cell]) cell = other;
  }
  const sides = Array.from({ length: sideCount(layout, cell) }, (_, nth) => firstSide[cell] + nth);
  const first = greatest(
    sides.filter((side) => across[side] === OUTSIDE),
    (side) => -gapBetween(cell, side, ...endsOf(layout, lattice, cell, side)).facing.y,
  );

  const rim: Gap[] = [];
  let side = first;
  do {
    const [from, to] = endsOf(layout, lattice, cell, side);
    const gap = gapBetween(cell, side, from, to);
    rim.push(...(outline ? onOutline(outline, gap, from, to) : [gap]));
    // Turn round the side's end, through the cells that meet there, to the next outer side.
    side = nextSide(layout, cell, side);
    while (across[side] !== OUTSIDE) {
      const next = across[side];
      side = nextSide(layout, next, sideTowards(layout, next, cell));
      cell = next;
    }
  } while (side !== first);
  return rim;
}

/** The gap moved out to the stretch of the outline that its side faces, if that is wide enough. */
function onOutline(outline: Outline, gap: Gap, from: Position, to: Position): Gap[] {
  const begins = nearestPoint(outline, from).along;
  const room = stretchBetween(outline, begins, nearestPoint(outline, to).along);
  if (room < WIDTH.least || room > lengthOf(outline) / 2) return [];
  const width = Math.min(room, WIDTH.most);
  // A long stretch goes round a tip, such as an ear, which a gap in its middle would cut off.
  const start = room > 1.5 * width ? begins : begins + (room - width) / 2;
  const [left, right] = [pointAlong(outline, start), pointAlong(outline, start + width)];
  if (distance(left, right) < WIDTH.least) return [];
  return [{ ...gapBetween(gap.cell, gap.side, left, right), stretch: [left.along, right.along] }];
}
