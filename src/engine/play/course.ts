/** Anything that a pawn can walk. Steering, trails and narration know a maze only as this. */
import type { Position } from '../tiles/schema.ts';

/** Where a pawn stands, with all that decides where it can go next, such as the keys it holds. */
export type Spot = number;

/** A direction on the screen, in degrees clockwise from up. */
export type Bearing = number;

/** The eight ways that an exit can face. Each has a key and a name. */
export const BEARINGS: readonly Bearing[] = [0, 45, 90, 135, 180, 225, 270, 315];

export const isSlanted = (bearing: Bearing): boolean => bearing % 90 !== 0;

export function bearingOf(from: Position, to: Position): Bearing {
  return ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
}

export interface Exit {
  /** One character that no other exit of the spot has, so that a walk is a string. */
  readonly move: string;
  /** That of one of the `BEARINGS`, and of no other exit of the spot. */
  readonly bearing: Bearing;
  /** How many steps it counts for. */
  readonly weight: number;
  readonly to: Spot;
  /** On a wrong answer, the cell that was tried. The pawn stays where it is, so `to` is its own spot. */
  readonly slip?: number;
}

/** What there is to notice besides walls and doors. */
export type Thing =
  | { readonly kind: 'bridge' | 'underpass' | 'mud' }
  | { readonly kind: 'key' | 'gate'; readonly lock: number; readonly isHeld: boolean }
  | { readonly kind: 'text'; readonly text: string };

/** A thing next door, with a bearing, or further off, with a point. With neither it is underfoot. */
export type Sight = Thing & { readonly bearing?: Bearing; readonly at?: Position };

export interface Course {
  /** The extent of its points, in units of about one move. */
  readonly width: number;
  readonly height: number;
  /** The moves from one corridor to the next: 2 among tiles, and 1 among cells. */
  readonly pitch: number;
  readonly start: Spot;
  readonly doors: readonly Position[];
  /** The bearings that its exits have. */
  readonly compass: readonly Bearing[];
  readonly exitsOf: (spot: Spot) => readonly Exit[];
  readonly isDoor: (spot: Spot) => boolean;
  /** False where nobody would want to stop or turn, as in the gap between two cells. */
  isStop(spot: Spot): boolean;
  /** Several spots may share a point, as on a bridge and under it. */
  pointOf(spot: Spot): Position;
  /** The number of the cell or tile, without what the pawn carries. */
  cellOf(spot: Spot): number;
  /** How many rings go round the centre, if it is made of rings. */
  readonly rings?: number;
  sightsFrom?(spot: Spot): readonly Sight[];
  /** The moves of a best route to a door. */
  routeFrom(spot: Spot): string;
}

/** A spot on a trail, with its point and the steps taken to get there. */
export interface Footprint extends Position {
  readonly spot: Spot;
  readonly steps: number;
}

/** An exit further than this from the bearing that was asked for was not meant. */
const MAX_DEVIATION = 60;

/** From 0 to 180 degrees. */
export function angleBetween(a: Bearing, b: Bearing): number {
  const angle = Math.abs(a - b) % 360;
  return Math.min(angle, 360 - angle);
}

export function nearestBearing(bearings: readonly Bearing[], wanted: Bearing): Bearing | undefined {
  return bearings
    .filter((bearing) => angleBetween(bearing, wanted) <= MAX_DEVIATION)
    .sort((a, b) => angleBetween(a, wanted) - angleBetween(b, wanted))
    .at(0);
}

export function exitTowards(course: Course, spot: Spot, wanted: Bearing): Exit | undefined {
  const exits = course.exitsOf(spot);
  const bearings = exits.map(({ bearing }) => bearing);
  const nearest = nearestBearing(bearings, wanted);
  return exits.find(({ bearing }) => bearing === nearest);
}

/**
 * The only way on for a pawn that came to `spot` from `previous`. There is none at a junction, at a
 * dead end, or beside a door: entering a door ends the level, so that stays the player's choice.
 */
export function corridorExit(course: Course, spot: Spot, previous: Spot): Exit | undefined {
  // By point, since the way back leads to another spot once a key has been picked up.
  const behind = course.pointOf(previous);
  const ways = course.exitsOf(spot).filter(({ to }) => !isSamePoint(course.pointOf(to), behind));
  const isPlain = ways.length === 1 && ways[0].slip === undefined;
  return isPlain && !course.isDoor(ways[0].to) ? ways[0] : undefined;
}

const isSamePoint = (a: Position, b: Position): boolean => a.x === b.x && a.y === b.y;

/** Every footprint of a walk, the first included. It ends before a move that can't be made. */
export function walkOn(course: Course, moves: string, from?: Footprint): Footprint[] {
  const trail = [from ?? { ...course.pointOf(course.start), spot: course.start, steps: 0 }];
  for (const move of moves) {
    const { spot, steps } = trail[trail.length - 1];
    const exit = course.exitsOf(spot).find((exit) => exit.move === move);
    if (!exit) break;
    const { x, y } = course.pointOf(exit.to);
    trail.push({ x, y, spot: exit.to, steps: steps + exit.weight });
  }
  return trail;
}

/** What a walk from the start counts for. */
export function stepsOf(course: Course, moves: string): number {
  return walkOn(course, moves).at(-1)?.steps ?? 0;
}
