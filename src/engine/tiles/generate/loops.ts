import type { Random } from '#engine/random.ts';
import { join, OUTSIDE, waysInside, type CellGrid } from './cell-grid.ts';
import { isSeveral, NO_WAYS, pickWay } from './ways.ts';

const isDeadEnd = (ways: number): boolean => ways !== OUTSIDE && !isSeveral(ways);

/** Opens `percent` of the dead ends, rounded up. The very tip of a shape has no wall to open. */
export function openDeadEnds(cells: CellGrid, percent: number, random: Random): void {
  if (percent === 0) return;
  const { passages } = cells;
  const deadEnds = new Int32Array(cells.count);
  let count = 0;
  for (let cell = 0; cell < passages.length; cell++) {
    if (isDeadEnd(passages[cell])) deadEnds[count++] = cell;
  }

  for (let wanted = Math.ceil((count * percent) / 100); wanted > 0 && count > 0;) {
    const index = random.below(count);
    const cell = deadEnds[index];
    deadEnds[index] = deadEnds[--count];
    const walls = waysInside(cells, cell) & ~passages[cell];
    if (!isDeadEnd(passages[cell]) || walls === NO_WAYS) continue;
    const way = pickWay(walls, random);
    // Breaking through to another dead end opens both.
    wanted -= isDeadEnd(passages[cell + cells.offsets[way]]) ? 2 : 1;
    join(cells, cell, way);
  }
}
