import { doorEstimate } from './estimate.ts';
import { PriorityQueue } from './priority-queue.ts';
import type { Outcome, Search } from './search.ts';

/** Visits the cell that looks nearest to a door, however long the way to that cell was. */
export function greedy(search: Search): Outcome {
  const estimate = doorEstimate(search.space);
  const queue = new PriorityQueue();
  queue.push(search.find(search.space.start), 0);
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    search.visit(cell);
    if (search.isDoor(cell)) return search.routeTo(cell);
    for (const next of search.neighboursOf(cell)) {
      if (!search.isFound(next)) queue.push(search.find(next, cell), estimate(next));
    }
  }
  return 'no_route';
}
