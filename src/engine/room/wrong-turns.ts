/** Where a class went wrong in a maze. */
import { arrivalsFrom, type Arrival } from '../play/course-search.ts';
import { walkOn, type Course, type Spot } from '../play/course.ts';
import type { Position } from '../tiles/schema.ts';

const MOST_LISTED = 3;

/** A step that leaves every best route. */
export interface WrongTurn {
  from: Position;
  to: Position;
  /** How many players took it. */
  players: number;
}

/** The spots that lie on any best route, since an equally short one is no mistake. */
function bestSpots({ exitsOf, isDoor, start }: Course): Set<Spot> {
  const arrivals: Arrival[] = [];
  let bestSteps = Infinity;
  for (const arrival of arrivalsFrom(exitsOf, start)) {
    if (arrival.steps > bestSteps) break;
    if (isDoor(arrival.spot)) bestSteps = arrival.steps;
    arrivals.push(arrival);
  }
  const stepsTo = new Map<Spot, number>();
  for (const { spot, steps } of arrivals.reverse()) {
    const leadsOn = exitsOf(spot).some(({ to, weight }) => stepsTo.get(to) === steps + weight);
    if (isDoor(spot) || leadsOn) stepsTo.set(spot, steps);
  }
  return new Set(stepsTo.keys());
}

/** The commonest first. Each walk is one player's, and counts once for a turn. */
export function wrongTurns(course: Course, walks: readonly string[]): WrongTurn[] {
  const best = bestSpots(course);
  const turns = new Map<string, WrongTurn>();
  for (const walk of walks) {
    const trail = walkOn(course, walk);
    const taken = new Set<string>();
    for (let index = 1; index < trail.length; index++) {
      const [from, to] = [trail[index - 1], trail[index]];
      if (!best.has(from.spot) || best.has(to.spot)) continue;
      const key = [from.x, from.y, to.x, to.y].join();
      if (taken.has(key)) continue;
      taken.add(key);
      const players = (turns.get(key)?.players ?? 0) + 1;
      turns.set(key, { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, players });
    }
  }
  return [...turns.values()].sort((a, b) => b.players - a.players).slice(0, MOST_LISTED);
}
