/** The geometry of the board on screen, in tiles. */
import type { Grid, Position } from '../../engine/labyrinth/schema.ts';

/** Tiles a side in the zoomed view: on a phone that makes a corridor about a fingertip wide. */
export const ZOOMED_SPAN = 19;
const BEARING_INSET = 0.7;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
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
export function viewAround({ width, height }: Grid, focus: Position, margin: number): Position {
  const corner = (centre: number, size: number): number =>
    clamp(centre - ZOOMED_SPAN / 2, -margin, size - 1 + margin - ZOOMED_SPAN);
  return { x: corner(focus.x, width), y: corner(focus.y, height) };
}

/** For each door out of view, a place on the view's edge and the direction from there to it. */
export function bearingsIn(
  view: Position,
  doors: readonly Position[],
): (Position & { degrees: number })[] {
  const bearings = doors.flatMap((door) => {
    const x = clamp(door.x, view.x + BEARING_INSET, view.x + ZOOMED_SPAN - BEARING_INSET);
    const y = clamp(door.y, view.y + BEARING_INSET, view.y + ZOOMED_SPAN - BEARING_INSET);
    if (Math.hypot(door.x - x, door.y - y) < 1) return [];
    return [{ x, y, degrees: (Math.atan2(door.y - y, door.x - x) * 180) / Math.PI }];
  });
  // Several doors beyond one corner share an arrow.
  return bearings.filter((arrow, index) =>
    bearings.slice(0, index).every(({ x, y }) => Math.hypot(arrow.x - x, arrow.y - y) > 1),
  );
}
