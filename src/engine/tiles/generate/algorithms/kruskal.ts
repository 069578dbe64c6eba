import type { Random } from '#engine/random.ts';
import { join, OUTSIDE, type CellGrid } from '../cell-grid.ts';
import { DOWN, RIGHT } from '../ways.ts';

/** Takes the walls in random order, and opens each one that parts two unconnected regions. */
export function kruskal(cells: CellGrid, random: Random): void {
  const { passages, offsets } = cells;
  // A wall is its cell times four, plus its way.
  const walls = new Int32Array(2 * cells.count);
  let wallCount = 0;
  for (let cell = 0; cell < passages.length; cell++) {
    if (passages[cell] === OUTSIDE) continue;
    if (passages[cell + offsets[RIGHT]] !== OUTSIDE) walls[wallCount++] = 4 * cell + RIGHT;
    if (passages[cell + offsets[DOWN]] !== OUTSIDE) walls[wallCount++] = 4 * cell + DOWN;
  }

  const parents = new Int32Array(passages.length).fill(-1);
  for (let regions = cells.count; regions > 1;) {
    const index = random.below(wallCount);
    const cell = Math.floor(walls[index] / 4);
    const way = walls[index] % 4;
    walls[index] = walls[--wallCount];
    if (!unite(parents, cell, cell + offsets[way])) continue;
    join(cells, cell, way);
    regions--;
  }
}

/**
 * Union-find: merges the regions of two cells, and says whether they were two. A cell holds its
 * parent, or, if it is the root of its region, minus the region's size.
 */
function unite(parents: Int32Array, one: number, other: number): boolean {
  while (parents[one] >= 0) one = parents[one];
  while (parents[other] >= 0) other = parents[other];
  if (one === other) return false;
  const [larger, smaller] = parents[one] <= parents[other] ? [one, other] : [other, one];
  parents[larger] += parents[smaller];
  parents[smaller] = larger;
  return true;
}
