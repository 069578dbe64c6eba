import type { Outcome, Search } from './search.ts';

const [FROM_START, FROM_DOORS] = [0, 1];

/**
 * Two breadth-first searches, from the start and from the doors. Each goes one whole step further
 * in its turn, so the first route on which they meet is a shortest one.
 */
export function bidirectional(search: Search): Outcome {
  const { count, start, doors } = search.space;
  const frontiers = [[start], doors].map((cells) => cells.map((cell) => search.find(cell)));
  const finders = new Uint8Array(count).fill(FROM_START);
  for (const door of doors) finders[door] = FROM_DOORS;

  for (let turn = FROM_START; frontiers[turn].length > 0; turn = 1 - turn) {
    const further = [];
    for (const cell of frontiers[turn]) {
      search.visit(cell);
      if (cell === start && search.isDoor(cell)) return [cell];
      for (const next of search.neighboursOf(cell)) {
        if (!search.isFound(next)) {
          finders[next] = turn;
          further.push(search.find(next, cell));
        } else if (finders[next] !== turn) {
          const [near, far] = turn === FROM_START ? [cell, next] : [next, cell];
          return search.routeTo(near).concat(search.routeTo(far).reverse());
        }
      }
    }
    frontiers[turn] = further;
  }
  return 'no_route';
}
