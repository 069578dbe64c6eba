import type { Outcome, Search } from './search.ts';

/** Always visits the cell that it found last, and so follows one way to its end before another. */
export function dfs(search: Search): Outcome {
  const stack = [search.find(search.space.start)];
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    if (search.isVisited(cell)) continue;
    search.visit(cell);
    if (search.isDoor(cell)) return search.routeTo(cell);
    for (const next of search.neighboursOf(cell)) {
      if (!search.isVisited(next)) stack.push(search.find(next, cell));
    }
  }
  return 'no_route';
}
