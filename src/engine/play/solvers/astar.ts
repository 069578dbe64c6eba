import { doorEstimate } from './estimate.ts';
import { PriorityQueue } from './priority-queue.ts';
import type { Outcome, Search } from './search.ts';

/**
 * Visits the cell with the least sum of the steps so far and the estimate of those to come. The
 * estimate is never too high, so the route is a shortest one.
 */
export function astar(search: Search): Outcome {
  const estimate = doorEstimate(search.space);
  const steps = new Int32Array(search.space.count);
  const queue = new PriorityQueue();
  queue.push(search.find(search.space.start), 0);
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    if (search.isVisited(cell)) continue;
    search.visit(cell);
    if (search.isDoor(cell)) return search.routeTo(cell);
    for (const next of search.neighboursOf(cell)) {
      if (search.isFound(next) && steps[next] <= steps[cell] + 1) continue;
      steps[next] = steps[cell] + 1;
      queue.push(search.find(next, cell), steps[next] + estimate(next));
    }
  }
  return 'no_route';
}
