/** The geometry of the board on screen, in tiles. */
import { clamp } from '../../client/clamp.ts';
import type { Grid, Position } from '../../engine/labyrinth/schema.ts';

/** Tiles a side in the zoomed view: on a phone that makes a corridor about a fingertip wide. */
const ZOOMED_SPAN = 19;
/** A larger schema is never shown whole during play, but only this far around the pawn. */
const MAX_WHOLE_SIDE = 63;
const WIDE_SPAN = 39;
/** The drawn part of a large schema moves in strides, so most steps draw no wall afresh. */
const AREA_STRIDE = 8;
const AREA_MARGIN = 4;
/** With more doors than this the arrows to them would be a fence. */
const MAX_BEARINGS = 24;
const BEARING_INSET = 0.7;

export function isLarge({ width, height }: Grid): boolean {
  return Math.max(width, height) > MAX_WHOLE_SIDE;
}

/** The side of the view that follows the pawn, or nothing when the whole schema is shown. */
export function spanOf(grid: Grid, isZoomed: boolean): number | undefined {
  if (isZoomed && Math.max(grid.width, grid.height) >= ZOOMED_SPAN) return ZOOMED_SPAN;
  return isLarge(grid) ? WIDE_SPAN : undefined;
}

/** Along one axis, where the drawn part begins for a view that begins at `corner`. */
export function areaStart(corner: number): number {
  return Math.max(0, Math.floor(corner / AREA_STRIDE) * AREA_STRIDE - AREA_MARGIN);
}

export function areaSide(span: number): number {
  return span + AREA_STRIDE + 2 * AREA_MARGIN;
}

/** The point that lies a fractional number of steps along a trail. */
export function pointAlong(trail: readonly Position[], steps: number): Position {
  const along = clamp(steps, 0, trail.length - 1);
  const [from, to] = [trail[Math.floor(along)], trail[Math.ceil(along)]];
  const share = along % 1;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where a recorded pawn is after `ms`. Only its total time is known, so it keeps an even pace. */
export function ghostAt(trail: readonly Position[], totalMs: number, ms: number): Position {
  return pointAlong(trail, (trail.length - 1) * (ms >= totalMs ? 1 : ms / totalMs));
}

/** The top left corner of the zoomed view that centres on `focus` as far as the edges allow. */
export function viewAround(
  { width, height }: Grid,
  focus: Position,
  span: number,
  margin: number,
): Position {
  const corner = (centre: number, size: number): number =>
    size - 1 + 2 * margin < span
      ? (size - 1 - span) / 2
      : clamp(centre - span / 2, -margin, size - 1 + margin - span);
  return { x: corner(focus.x, width), y: corner(focus.y, height) };
}

/** For each door out of view, a place on the view's edge and the direction from there to it. */
export function bearingsIn(
  view: Position,
  span: number,
  doors: readonly Position[],
): (Position & { degrees: number })[] {
  if (doors.length > MAX_BEARINGS) return [];
  const bearings = doors.flatMap((door) => {
    const x = clamp(door.x, view.x + BEARING_INSET, view.x + span - BEARING_INSET);
    const y = clamp(door.y, view.y + BEARING_INSET, view.y + span - BEARING_INSET);
    if (Math.hypot(door.x - x, door.y - y) < 1) return [];
    return [{ x, y, degrees: (Math.atan2(door.y - y, door.x - x) * 180) / Math.PI }];
  });
  // Several doors beyond one corner share an arrow.
  return bearings.filter((arrow, index) =>
    bearings.slice(0, index).every(({ x, y }) => Math.hypot(arrow.x - x, arrow.y - y) > 1),
  );
}
