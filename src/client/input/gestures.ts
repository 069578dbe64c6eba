import { angleBetween, bearingOf, exitTowards, nearestBearing } from '#engine/play/course.ts';
import type { Bearing, Course, Exit, Spot } from '#engine/play/course.ts';
import type { Position } from '#engine/tiles/schema.ts';

const SWIPE_PIXELS = 22;
/** In moves. The next cell begins at 1; the margin keeps a shaky finger from costing steps. */
const PULL_TO_CROSS_GAP = 1.25;
const PULL_FOR_ONE_MOVE = 0.7;
/** A tap closer than this to the pawn, or further than this from an exit's line, means nothing. */
const TAP = { leastDistance: 0.3, mostDegrees: 40 };

/** The exit that a tap lies towards. */
export function tappedExit(course: Course, at: Spot, finger: Position): Exit | undefined {
  const from = course.pointOf(at);
  if (Math.hypot(finger.x - from.x, finger.y - from.y) < TAP.leastDistance) return undefined;
  const missOf = ({ to, slip }: Exit): number =>
    angleBetween(bearingOf(from, course.pointOf(slip ?? to)), bearingOf(from, finger));
  return course
    .exitsOf(at)
    .filter((exit) => missOf(exit) <= TAP.mostDegrees)
    .sort((a, b) => missOf(a) - missOf(b))
    .at(0);
}

/** Reads swipes from a finger's path in pixels. One touch may hold several, round corners. */
export class Swipe {
  private readonly compass: readonly Bearing[];
  private anchor: Position;
  private last?: Bearing;

  constructor(compass: readonly Bearing[], start: Position) {
    this.compass = compass;
    this.anchor = start;
  }

  moveTo(finger: Position): Bearing | undefined {
    const [dx, dy] = [finger.x - this.anchor.x, finger.y - this.anchor.y];
    if (Math.max(Math.abs(dx), Math.abs(dy)) < SWIPE_PIXELS) return undefined;
    const bearing = nearestBearing(this.compass, bearingOf(this.anchor, finger));
    this.anchor = finger;
    if (bearing === this.last) return undefined;
    return (this.last = bearing);
  }
}

/** Pulls the pawn after a finger on the course. It only ever closes in, so it solves nothing. */
export class Drag {
  private readonly course: Course;
  /** Where the pawn will be once it has taken the exits given so far. */
  private at: Spot;
  /** A wrong answer ends the drag, or the finger would give it again and again. */
  private hasSlipped = false;

  constructor(course: Course, pawn: Spot) {
    this.course = course;
    this.at = pawn;
  }

  moveTo(finger: Position): Exit[] {
    const taken: Exit[] = [];
    for (let exit = this.pulledExit(finger); exit;) {
      taken.push(exit);
      this.at = exit.to;
      this.hasSlipped = exit.slip !== undefined;
      const across = this.course.isStop(this.at)
        ? undefined
        : exitTowards(this.course, this.at, exit.bearing);
      exit = across ?? this.pulledExit(finger);
    }
    return taken;
  }

  /** The exit that the finger lies furthest along, if that is far enough. */
  private pulledExit(finger: Position): Exit | undefined {
    const { course, at } = this;
    if (course.isDoor(at) || this.hasSlipped) return undefined;
    const from = course.pointOf(at);
    const pullOf = ({ to, slip }: Exit): number => {
      const { x, y } = course.pointOf(slip ?? to);
      const [dx, dy] = [x - from.x, y - from.y];
      return ((finger.x - from.x) * dx + (finger.y - from.y) * dy) / (dx * dx + dy * dy);
    };
    const isGap = ({ to }: Exit): boolean =>
      course.isStop(at) && !course.isStop(to) && !course.isDoor(to);
    return course
      .exitsOf(at)
      .filter((exit) => pullOf(exit) >= (isGap(exit) ? PULL_TO_CROSS_GAP : PULL_FOR_ONE_MOVE))
      .sort((a, b) => pullOf(b) - pullOf(a))
      .at(0);
  }
}
