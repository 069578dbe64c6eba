import type { Random } from '#engine/random.ts';
import { anyCell, join, waysToUncarved, type CellGrid } from '../cell-grid.ts';
import { isSeveral, NO_WAYS, pickWay } from '../ways.ts';

/** Walks at random until it is stuck, then backs up to the last cell that had a choice. */
export function backtracker(cells: CellGrid, random: Random): void {
  const forks = new Int32Array(cells.count);
  let forkCount = 0;
  let cell = anyCell(cells, random);
  for (let uncarved = cells.count - 1; uncarved > 0;) {
    const ways = waysToUncarved(cells, cell);
    if (ways === NO_WAYS) {
      cell = forks[--forkCount];
      continue;
    }
    // A branchless push: the cell is always written, and kept only if it had a choice.
    forks[forkCount] = cell;
    forkCount += isSeveral(ways);
    cell = join(cells, cell, pickWay(ways, random));
    uncarved--;
  }
}
