/** The outer wall of a layout, and the gaps that could be made in it. */
import type { Position } from '../tiles/schema.ts';
import { centreOf, greatest, nextSide, OUTSIDE, sideCount, sideTowards } from '../play/graph.ts';
import type { Layout } from './layout.ts';
import type { Gap } from './maze.ts';
import { distance, insideTest, lengthOf, nearestPoint } from './shapes/outline.ts';
import { pointAlong, stretchBetween } from './shapes/outline.ts';
import type { Outline, OutlinePoint } from './shapes/outline.ts';
import type { Lattice } from './tilings/lattice.ts';

/** The width of a gap in a shape's outline. */
const WIDTH = { least: 0.5, most: 0.95 };
/** The line from a cell's centre to its gap: its length, and how squarely it must meet the gap. */
const WAY_OUT = { longest: 1.45, leastCosine: 0.6 };
/** A gap in a narrow notch would have no room for its arrow. */
const ROOM_OUTSIDE = 1;
/** A wall this short shuts no passage, whichever way it points. */
const HARMLESS_REACH = 0.3;
const SLACK = 0.2;

/** A side with no cell beyond it, which runs clockwise round its cell. */
export interface RimSide {
  readonly cell: number;
  readonly side: number;
  readonly from: Position;
  readonly to: Position;
}

/** Clockwise. The edges of holes are no part of it, since a door there would lead nowhere. */
export function rimOf(layout: Layout, lattice: Lattice): RimSide[] {
  const { across, firstSide, slots } = layout;
  const rimSide = (cell: number, side: number): RimSide => ({
    cell,
    side,
    from: lattice.corner(slots[cell], side - firstSide[cell]),
    to: lattice.corner(slots[cell], nextSide(layout, cell, side) - firstSide[cell]),
  });
  let cell = 0;
  for (let other = 1; other < layout.count; other++) {
    if (layout.y[other] < layout.y[cell]) cell = other;
  }
  const sides = Array.from({ length: sideCount(layout, cell) }, (_, nth) => firstSide[cell] + nth);
  const first = greatest(
    sides.filter((side) => across[side] === OUTSIDE),
    (side) => -gapIn(rimSide(cell, side)).facing.y,
  );

  const rim: RimSide[] = [];
  let side = first;
  do {
    rim.push(rimSide(cell, side));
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

/** For each side of the rim, the point of the outline that its end is drawn out to. */
export function anchorsOf(rim: readonly RimSide[], outline: Outline): OutlinePoint[] {
  const isInside = insideTest(outline);
  return rim.map((side, index) => {
    const [corner, next] = [side.to, rim[(index + 1) % rim.length]];
    if (!isInside(corner)) return nearestPoint(outline, corner);
    // The nearest point of all may lie across a cell, where a wall would shut a passage.
    const isNook = isBeyond(side, next.to);
    return nearestPoint(outline, corner, (point) => {
      if (distance(corner, point) < HARMLESS_REACH) return true;
      const [isBeyondThis, isBeyondNext] = [isBeyond(side, point), isBeyond(next, point)];
      return isNook ? isBeyondThis && isBeyondNext : isBeyondThis || isBeyondNext;
    });
  });
}

/** Whether a point lies on the outer side of a side's line, or all but on that line. */
function isBeyond(side: RimSide, point: Position): boolean {
  const { x, y, facing } = gapIn(side);
  return (point.x - x) * facing.x + (point.y - y) * facing.y > -SLACK;
}

/** Clockwise. In a shape they lie in its outline, wherever a side faces enough of it. */
export function possibleGaps(layout: Layout, lattice: Lattice): Gap[] {
  const { outline } = layout;
  const rim = rimOf(layout, lattice);
  if (!outline) return rim.map(gapIn);
  const anchors = anchorsOf(rim, outline);
  const isInside = insideTest(outline);
  return rim.flatMap((side, index) => {
    const before = anchors[(index || rim.length) - 1];
    const gap = gapInOutline(outline, side, before.along, anchors[index].along);
    if (!gap) return [];
    const { x, y, facing } = gap;
    const centre = centreOf(layout, gap.cell);
    const ahead = (x - centre.x) * facing.x + (y - centre.y) * facing.y;
    const way = distance(centre, gap);
    const isInPlainView = way <= WAY_OUT.longest && ahead >= WAY_OUT.leastCosine * way;
    const hasRoom = !isInside({ x: x + facing.x * ROOM_OUTSIDE, y: y + facing.y * ROOM_OUTSIDE });
    return isInPlainView && hasRoom ? gap : [];
  });
}

function gapIn({ cell, side, from, to }: RimSide): Gap {
  const width = distance(from, to);
  const facing = { x: (to.y - from.y) / width, y: (from.x - to.x) / width };
  return { cell, side, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, facing };
}

function gapInOutline(
  outline: Outline,
  side: RimSide,
  begins: number,
  ends: number,
): Gap | undefined {
  const room = stretchBetween(outline, begins, ends);
  if (room < WIDTH.least || room > lengthOf(outline) / 2) return undefined;
  const width = Math.min(room, WIDTH.most);
  // A long stretch goes round a tip, such as an ear, which a gap in its middle would cut off.
  const start = room > 1.5 * width ? begins : begins + (room - width) / 2;
  const [from, to] = [pointAlong(outline, start), pointAlong(outline, start + width)];
  if (distance(from, to) < WIDTH.least) return undefined;
  return { ...gapIn({ ...side, from, to }), stretch: [from.along, to.along] };
}
