import { BLOCKED } from './search-space.ts';
import type { Outcome, Search } from './search.ts';

/**
 * Walks with its right hand on a wall. Each step decides the next and has only one before it, so a
 * walk that meets no door comes back to its first step, and stops there. The route leaves out the
 * detours from which it came back.
 */
export function wallFollower(search: Search): Outcome {
  const { start, outward, sidesOf } = search.space;
  function enter(cell: number, from: number): number {
    if (!search.isFound(cell)) search.find(cell, from);
    search.visit(cell);
    return cell;
  }

  // From the middle of a room it first goes straight on, to have a wall to hold.
  let cell = enter(start, start);
  while (!search.isDoor(cell) && !sidesOf(cell).includes(BLOCKED)) {
    const ahead = sidesOf(cell)[outward];
    if (search.isFound(ahead)) break;
    cell = enter(ahead, cell);
  }
  if (search.isDoor(cell)) return search.routeTo(cell);

  const sides = sidesOf(cell);
  const wall = sides[outward] === BLOCKED ? outward : sides.indexOf(BLOCKED);
  const first = { from: cell, to: nextOpening(sides, wall) };
  if (first.to === BLOCKED) return 'no_route';
  let { from, to } = first;
  do {
    if (search.isDoor(enter(to, from))) return search.routeTo(to);
    const around = sidesOf(to);
    [from, to] = [to, nextOpening(around, around.indexOf(from))];
  } while (from !== first.from || to !== first.to);
  return 'went_round';
}

/** The cell beyond the first open side anticlockwise of `side`, where a right hand leads. */
function nextOpening(sides: readonly number[], side: number): number {
  const anticlockwise = [...sides.slice(side), ...sides.slice(0, side)].reverse();
  return anticlockwise.find((next) => next !== BLOCKED) ?? BLOCKED;
}
