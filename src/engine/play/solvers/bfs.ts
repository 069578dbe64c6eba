import type { Outcome, Search } from './search.ts';

/** Visits the cells in the order in which it found them, and so the nearest first. */
export function bfs(search: Search): Outcome {
  const queue = [search.find(search.space.start)];
  for (const cell of queue) {
    search.visit(cell);
    if (search.isDoor(cell)) return search.routeTo(cell);
    for (const next of search.neighboursOf(cell)) {
      if (!search.isFound(next)) queue.push(search.find(next, cell));
    }
  }
  return 'no_route';
}
