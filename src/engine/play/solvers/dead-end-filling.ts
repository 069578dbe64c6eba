import { bfs } from './bfs.ts';
import type { Outcome, Search } from './search.ts';

/**
 * Fills every dead end, and each cell that this makes a dead end. That leaves the route and any
 * loops, so a breadth-first search of what is left picks the way.
 */
export function deadEndFilling(search: Search): Outcome {
  const { count, start } = search.space;
  const waysFrom = (cell: number): number[] =>
    search.neighboursOf(cell).filter((next) => !search.isVisited(next));
  const isDeadEnd = (cell: number): boolean =>
    waysFrom(cell).length === 1 && cell !== start && !search.isDoor(cell);

  const deadEnds = [];
  for (let cell = 0; cell < count; cell++) if (isDeadEnd(cell)) deadEnds.push(search.find(cell));
  for (const cell of deadEnds) {
    search.visit(cell);
    for (const next of waysFrom(cell)) {
      if (!search.isFound(next) && isDeadEnd(next)) deadEnds.push(search.find(next));
    }
  }
  // The filled cells count as found, so it does not enter them.
  return bfs(search);
}
