/** A walk as the API spells it, which holds for whoever rebuilds the maze. */
import { checkRoute, type RouteFault } from '../tiles/moves.ts';
import type { Course, Exit } from './course.ts';
import type { Puzzle } from './puzzle.ts';

/**
 * Among tiles, a string of `U`, `D`, `L` and `R`. Among cells, the cells from the start on, in which
 * a slip is the cell that was tried.
 */
export type Route = string | number[];

const cellTried = (course: Course, { slip, to }: Exit): number => slip ?? course.cellOf(to);

/** The exits taken from the start, for as long as `choose` finds one. */
function follow(
  course: Course,
  count: number,
  choose: (exit: Exit, nth: number) => boolean,
): Exit[] {
  const taken: Exit[] = [];
  for (let spot = course.start; taken.length < count && !course.isDoor(spot);) {
    const exit = course.exitsOf(spot).find((exit) => choose(exit, taken.length));
    if (!exit) break;
    taken.push(exit);
    spot = exit.to;
  }
  return taken;
}

function exitsOn(course: Course, route: Route): Exit[] {
  return typeof route === 'string'
    ? follow(course, route.length, ({ move }, nth) => move === route[nth])
    : follow(course, route.length - 1, (exit, nth) => cellTried(course, exit) === route[nth + 1]);
}

export function routeOf({ course, schema }: Puzzle, moves: string): Route {
  if (schema) return moves;
  return [course.start, ...exitsOn(course, moves).map((exit) => cellTried(course, exit))];
}

/** The moves of a route, as far as it can be walked. */
export function movesOn({ course }: Puzzle, route: Route): string {
  if (typeof route === 'string') return route;
  return exitsOn(course, route)
    .map(({ move }) => move)
    .join('');
}

/** The wrong answers on a route, in order. */
export function slipsOn({ course }: Puzzle, route: Route): { from: number; to: number }[] {
  return exitsOn(course, route).flatMap(({ slip, to }) =>
    slip === undefined ? [] : { from: course.cellOf(to), to: slip },
  );
}

export interface WalkFault extends Omit<RouteFault, 'reason'> {
  readonly reason: RouteFault['reason'] | 'wrong_start';
}

/** The first thing wrong with a route, or nothing when it leads from the start into a door. */
export function faultOn({ course, schema }: Puzzle, route: Route): WalkFault | undefined {
  if (schema && typeof route === 'string') return checkRoute(schema, route);
  if (route[0] !== course.start)
    return { reason: 'wrong_start', index: 0, at: course.pointOf(course.start) };

  const exits = exitsOn(course, route);
  const spot = exits.at(-1)?.to ?? course.start;
  const [index, at] = [exits.length + 1, course.pointOf(spot)];
  if (index < route.length)
    return { reason: course.isDoor(spot) ? 'past_door' : 'through_wall', index, at };
  return course.isDoor(spot) ? undefined : { reason: 'short_of_door', index, at };
}
