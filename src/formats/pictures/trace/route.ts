/** The way between two pixels of a maze's floor, and what is doubtful about it. */
import FlatQueue from 'flatqueue';
import type { Ends } from './ends.ts';
import type { Floor } from './floor.ts';
import { distanceBetween, pointAt } from './planes.ts';
import type { Plan } from './walls.ts';

/** What a pixel of a smudge costs, in corridors walked. */
const SMUDGE_COST = 3;

/** The cheapest, where the middle of a corridor costs least. Nothing, if there is no way. */
export function routeOf(plan: Plan, floor: Floor, { start, goal }: Ends): number[] | undefined {
  const { regions, clearance } = floor;
  if (!regions[start] || regions[start] !== regions[goal]) return undefined;
  const { width, data: smudges } = plan.smudges;
  const half = plan.corridor / 2;
  const steps = [-width, -1, 1, width, -width - 1, -width + 1, width - 1, width + 1];
  const costs = new Float32Array(regions.length).fill(Infinity);
  const cameBy = new Uint8Array(regions.length);
  const isDone = new Uint8Array(regions.length);
  const queue = new FlatQueue<number>();
  costs[start] = 0;
  for (let at: number | undefined = start; at !== undefined && at !== goal; at = queue.pop()) {
    if (isDone[at]) continue;
    isDone[at] = 1;
    const toll = 0.3 + (half / clearance[at]) ** 2 + smudges[at] * SMUDGE_COST * plan.corridor;
    for (let way = 0; way < steps.length; way++) {
      const next: number = at + steps[way];
      if (regions[next] !== regions[start] || isDone[next]) continue;
      const cost = Math.fround(costs[at] + (way < 4 ? toll : toll * Math.SQRT2));
      if (cost >= costs[next]) continue;
      costs[next] = cost;
      cameBy[next] = way;
      queue.push(next, cost);
    }
  }
  const route = [goal];
  for (let at = goal; at !== start; route.push(at)) at -= steps[cameBy[at]];
  return route.reverse();
}

export interface WeakSpot {
  readonly kind: 'narrow' | 'smudge' | 'blank';
  readonly pixel: number;
}

/** An opening under this share of a corridor may be a break in a line. */
export const NARROW = 0.4;
/** A place that is this many cells from every wall may have lost its walls, as under glare. */
const BLANK = 0.95;
/** Within so many corridors of an end there are arrows, letters and the pin itself. */
const AT_AN_END = 1.5;

/** The first place where the route may have gone through a wall. */
export function weakSpotOf(
  plan: Plan,
  { clearance }: Floor,
  route: number[],
): WeakSpot | undefined {
  const { walls, smudges, corridor, thickness } = plan;
  const ends = [route[0], route[route.length - 1]].map((pixel) => pointAt(walls, pixel));
  const isAway = (pixel: number, by: number): boolean =>
    ends.every((end) => distanceBetween(end, pointAt(walls, pixel)) > by * corridor);
  const narrow = route.find(
    (pixel) => 2 * clearance[pixel] < NARROW * corridor && isAway(pixel, 0.5),
  );
  if (narrow !== undefined) return { kind: 'narrow', pixel: narrow };
  const smudge = route.find((pixel) => smudges.data[pixel] && isAway(pixel, AT_AN_END));
  if (smudge !== undefined) return { kind: 'smudge', pixel: smudge };
  const blank = route.find(
    (pixel) => clearance[pixel] > BLANK * (corridor + thickness) && isAway(pixel, 2 * AT_AN_END),
  );
  return blank === undefined ? undefined : { kind: 'blank', pixel: blank };
}
