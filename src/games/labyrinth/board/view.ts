/** The geometry of a maze on screen, in tiles. */
import { clamp } from '#client/clamp.ts';
import type { Course } from '#engine/play/course.ts';
import type { Box } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';

type Size = Pick<Box, 'width' | 'height'>;

/** Across the zoomed view. On a phone that makes each about a fingertip wide. */
const ZOOMED_CORRIDORS = 9.5;
/** More than this across a phone are hard to follow. */
const ROOMY_CORRIDORS = 15;
/** A larger maze is never shown whole during play, but only this far around the pawn. */
const MAX_WHOLE_SIDE = 63;
const WIDE_SPAN = 39;
/** The drawn part of a large maze moves in strides, so most steps draw no wall afresh. */
const AREA_STRIDE = 8;
/** The view lags behind the pawn, but never by more than this. */
const AREA_MARGIN = 6;
/** With more doors than this, arrows to them or rings round them would crowd the view. */
export const MAX_MARKED_DOORS = 24;
const ARROW_INSET = 0.7;
/** A ghost's slide is planned this far ahead, which is short enough to show where it hesitated. */
export const GHOST_TICK_MS = 250;

export function isLarge({ width, height }: Size): boolean {
  return Math.max(width, height) > MAX_WHOLE_SIDE;
}

/** A wide maze gets a wide stage. */
export function ratioOf({ width, height }: Size): number {
  return clamp(width / height, 1, 2);
}

/** Whether the whole of it is shown, but is too fine for the width of a phone. */
export function isCrowded(course: Course): boolean {
  return !isLarge(course) && course.width / course.pitch > ROOMY_CORRIDORS;
}

/** The most tiles across a view that follows the pawn, or nothing when the whole maze is shown. */
export function spanOf(course: Course, isZoomed: boolean, fillsBoard = false): number | undefined {
  const zoomed = ZOOMED_CORRIDORS * course.pitch;
  if (isZoomed && Math.max(course.width, course.height) >= zoomed) return zoomed;
  if (isLarge(course)) return WIDE_SPAN;
  return fillsBoard && isCrowded(course) ? Infinity : undefined;
}

/** The pixels of a tile. A view that follows the pawn is close enough for the maze to fill the frame. */
export function tileSize(frame: Size, whole: Size, span: number | undefined): number {
  const fitting = Math.min(frame.width / whole.width, frame.height / whole.height);
  if (!span) return fitting;
  const filling = Math.max(frame.width, frame.height) / Math.max(whole.width, whole.height);
  return Math.max(Math.min(frame.width, frame.height) / span, filling, fitting);
}

/** Along one axis, where the drawn part begins for a view that begins at `corner`. */
export function areaStart(corner: number): number {
  return Math.max(0, Math.floor(corner / AREA_STRIDE) * AREA_STRIDE - AREA_MARGIN);
}

export function areaSide({ width, height }: Size): number {
  return Math.ceil(Math.max(width, height)) + AREA_STRIDE + 2 * AREA_MARGIN;
}

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The point that lies a fractional number of steps along a trail. */
export function pointAlong(trail: readonly Position[], steps: number): Position {
  const along = clamp(steps, 0, trail.length - 1);
  const [from, to] = [trail[Math.floor(along)], trail[Math.ceil(along)]];
  const share = along % 1;
  return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}

/** The part of a trail between two fractional numbers of steps. */
export function wayAlong(trail: readonly Position[], from: number, to: number): Position[] {
  const passed = trail.slice(Math.floor(from) + 1, Math.ceil(to));
  return [pointAlong(trail, from), ...passed, pointAlong(trail, to)];
}

/** Where a recorded pawn goes between two times. `times` says when it made each step. */
export function ghostWay(
  trail: readonly Position[],
  times: readonly number[],
  fromMs: number,
  toMs: number,
): Position[] {
  const stepsAt = (ms: number): number => times.findLastIndex((time) => time <= ms) + 1;
  return wayAlong(trail, stepsAt(fromMs), stepsAt(toMs));
}

/** The top left corner of the zoomed view that centres on `focus` as far as the edges allow. */
export function viewAround(whole: Box, focus: Position, view: Size): Position {
  const corner = (centre: number, start: number, size: number, span: number): number =>
    size < span ? start + (size - span) / 2 : clamp(centre - span / 2, start, start + size - span);
  return {
    x: corner(focus.x, whole.x, whole.width, view.width),
    y: corner(focus.y, whole.y, whole.height, view.height),
  };
}

/** Where a pan to `view` begins: at `shown`, unless nothing is drawn that far away. */
export function panStart(shown: Position, view: Position): Position {
  const near = (from: number, to: number): number =>
    clamp(from, to - AREA_MARGIN, to + AREA_MARGIN);
  return { x: near(shown.x, view.x), y: near(shown.y, view.y) };
}

/** For each door out of view, a point on the view's edge, from its corner, and the direction from there to it. */
export function doorArrows(
  view: Box,
  doors: readonly Position[],
): (Position & { degrees: number })[] {
  if (doors.length > MAX_MARKED_DOORS) return [];
  const arrows = doors.flatMap((door) => {
    const x = clamp(door.x, view.x + ARROW_INSET, view.x + view.width - ARROW_INSET);
    const y = clamp(door.y, view.y + ARROW_INSET, view.y + view.height - ARROW_INSET);
    if (Math.hypot(door.x - x, door.y - y) < 1) return [];
    const degrees = Math.round((Math.atan2(door.y - y, door.x - x) * 180) / Math.PI);
    return [{ x: x - view.x, y: y - view.y, degrees }];
  });
  // Several doors beyond one corner share an arrow.
  return arrows.filter((arrow, index) =>
    arrows.slice(0, index).every(({ x, y }) => Math.hypot(arrow.x - x, arrow.y - y) > 1),
  );
}
