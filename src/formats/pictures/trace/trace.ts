/** Solves any picture of a maze by tracing the paper between its walls. */
import simplify from 'simplify-js';
import type { Position } from '#engine/tiles/schema.ts';
import { endsOf } from './ends.ts';
import { floorOf } from './floor.ts';
import { toPicture, toPlane } from './ink.ts';
import { alongLine, distanceBetween, pointAt } from './planes.ts';
import { REPAIR_WIDTHS, type Repair } from './repair.ts';
import { routeOf, weakSpotOf, type WeakSpot } from './route.ts';
import type { Survey } from './survey.ts';

/** The ends, in pixels of the upright picture, in place of those that are found. */
export interface Pins {
  readonly from?: Position;
  readonly to?: Position;
}

export interface Doubt {
  readonly kind:
    'many_gaps' | 'one_gap' | 'no_gap' | 'far_pin' | WeakSpot['kind'] | 'short' | 'unclear';
  /** Where to look, if it is about one place. */
  readonly at?: Position;
}

/** All in pixels of the picture. */
export interface Tracing {
  readonly start: Position;
  readonly goal: Position;
  /** There is none if walls part the two. */
  readonly route?: Position[];
  readonly corridor: number;
  /** The route as pixels of the plan. */
  readonly pixels?: number[];
  readonly doubts: Doubt[];
}

/** A route that is shorter than this share of the maze's side has hardly been in it. */
const SHORT_ROUTE = 0.6;
/** A pin that is more corridors than this from its end was meant for something else. */
const FAR_PIN = 4;

export function trace({ plan, floor, merit }: Survey, { from, to }: Pins = {}): Tracing {
  const { frame, walls } = plan;
  const place = (point: Position): Position => {
    const { x, y } = toPicture(frame, point);
    return { x: Math.round(10 * x) / 10, y: Math.round(10 * y) / 10 };
  };
  const placeOf = (pixel: number): Position => place(pointAt(walls, pixel));
  const ends = endsOf(plan, floor, from && toPlane(frame, from), to && toPlane(frame, to));
  const pixels = routeOf(plan, floor, ends);
  const doubts: Doubt[] = ends.doubt ? [{ kind: ends.doubt }] : [];
  const found = {
    start: placeOf(ends.start),
    goal: placeOf(ends.goal),
    corridor: plan.corridor / frame.scale,
    doubts,
  };
  const isFar = (pin: Position | undefined, end: Position): boolean =>
    pin !== undefined && distanceBetween(pin, end) > FAR_PIN * found.corridor;
  if (isFar(from, found.start) || isFar(to, found.goal)) doubts.push({ kind: 'far_pin' });
  if (!pixels) return found;

  const weak = weakSpotOf(plan, floor, pixels);
  if (weak) doubts.push({ kind: weak.kind, at: placeOf(weak.pixel) });
  if (!(from && to) && pixels.length < SHORT_ROUTE * Math.sqrt(floor.shape.area)) {
    doubts.push({ kind: 'short' });
  }
  if (merit < 0.5 || floor.connected < 0.75 || floor.openness > 0.2)
    doubts.push({ kind: 'unclear' });
  const points = pixels.map((pixel) => pointAt(walls, pixel));
  return { ...found, pixels, route: simplify(points, plan.corridor / 12, true).map(place) };
}

export function repaired(survey: Survey, repairs: readonly Repair[]): Survey {
  if (repairs.length === 0) return survey;
  const { frame, corridor } = survey.plan;
  const [walls, smudges] = [survey.plan.walls, survey.plan.smudges].map((plane) => ({
    ...plane,
    data: plane.data.slice(),
  }));
  for (const { kind, points } of repairs) {
    const line = points.map((point) => toPlane(frame, point));
    alongLine(walls, line, Math.max(1, (REPAIR_WIDTHS[kind] * corridor) / 2), (pixel) => {
      walls.data[pixel] = Number(kind === 'wall');
      smudges.data[pixel] = 0;
    });
  }
  const plan = { ...survey.plan, walls, smudges };
  return { ...survey, plan, floor: floorOf(plan) ?? survey.floor };
}
