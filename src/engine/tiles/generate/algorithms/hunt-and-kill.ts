import type { Random } from '#engine/random.ts';
import {
  join,
  OUTSIDE,
  UNCARVED,
  waysToCarved,
  waysToUncarved,
  type CellGrid,
} from '../cell-grid.ts';
import { NO_WAYS, pickWay } from '../ways.ts';

/**
 * Walks at random until it is stuck, then hunts for an uncarved cell beside the maze. The hunt
 * goes along the waist, and up and down each column, so every cell it meets has a carved neighbour.
 */
export function huntAndKill(cells: CellGrid, random: Random): void {
  const { columns, stride, waist, passages } = cells;
  walk(cells, waist * stride + 1, random);
  for (let x = 1; x <= columns; x++) {
    for (const step of [-stride, stride]) {
      for (let cell = waist * stride + x; passages[cell] !== OUTSIDE; cell += step) {
        if (passages[cell] !== UNCARVED) continue;
        join(cells, cell, pickWay(waysToCarved(cells, cell), random));
        walk(cells, cell, random);
      }
    }
  }
}

function walk(cells: CellGrid, cell: number, random: Random): void {
  for (;;) {
    const ways = waysToUncarved(cells, cell);
    if (ways === NO_WAYS) return;
    cell = join(cells, cell, pickWay(ways, random));
  }
}
