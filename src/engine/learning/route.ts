/** The right way through a grid: a line of cells from one edge to the other that never touches itself. */
import { OUTSIDE, type Graph } from '../play/graph.ts';
import type { Random } from '../random.ts';
import { pick, range, shuffled } from './chance.ts';

export type Neighbours = readonly (readonly number[])[];

export function neighboursOf({ count, firstSide, across }: Graph): Neighbours {
  return range(0, count - 1).map((cell) =>
    Array.from(across.subarray(firstSide[cell], firstSide[cell + 1])).filter(
      (beyond) => beyond !== OUTSIDE,
    ),
  );
}

/** A search that has gone wrong early is slow to find that out, so it begins again instead. */
const STEPS_PER_CELL = 12;
const MAX_SEARCHES = 5000;
/** How many lines of cells the route may run ahead of an even pace. */
const LEAD = 2;

/** Exactly `length` cells. `depths` counts each cell's line, from 0 at the edge of the start. */
export function findRoute(
  neighbours: Neighbours,
  depths: readonly number[],
  length: number,
  random: Random,
): number[] {
  const deepest = Math.max(...depths);
  const starts = range(0, depths.length - 1).filter((cell) => depths[cell] === 0);
  const route: number[] = [];
  const isTaken = new Uint8Array(depths.length);
  let steps = 0;

  function goOn(cell: number): boolean {
    const left = length - route.length - 1;
    const isAhead = (depths[cell] - LEAD) * length > deepest * route.length;
    if (steps-- <= 0 || deepest - depths[cell] > left || isAhead) return false;
    route.push(cell);
    isTaken[cell] = 1;
    if (left === 0) return true;
    for (const next of shuffled(neighbours[cell], random)) {
      const touches = neighbours[next].some((other) => other !== cell && isTaken[other]);
      if (!isTaken[next] && !touches && goOn(next)) return true;
    }
    route.pop();
    isTaken[cell] = 0;
    return false;
  }

  for (let search = 0; search < MAX_SEARCHES; search++) {
    steps = STEPS_PER_CELL * length;
    if (goOn(pick(starts, random))) return route;
  }
  throw new RangeError(`No route of ${length} cells was found among ${depths.length}.`);
}
