import type { Random } from '../../../random.ts';
import { anyCell, join, waysToUncarved, type Cells } from '../cells.ts';
import { pickWay } from '../pick-way.ts';

/** Walks at random until it is stuck, then backs up to the last cell that had a choice. */
export function backtracker(cells: Cells, random: Random): void {
  const choices = new Int32Array(cells.count);
  let depth = 0;
  let cell = anyCell(cells, random);
  for (let left = cells.count - 1; left > 0;) {
    const ways = waysToUncarved(cells, cell);
    if (ways === 0) {
      cell = choices[--depth];
      continue;
    }
    choices[depth] = cell;
    // The cell stays on the stack only if more than one bit is set.
    depth += -(ways & (ways - 1)) >>> 31;
    cell = join(cells, cell, pickWay(ways, random));
    left--;
  }
}
