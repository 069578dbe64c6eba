import type { Random } from '#engine/random.ts';
import { join, waysInside, type CellGrid } from '../cell-grid.ts';
import { LEFT, NO_WAYS, only, pickWay, UP } from '../ways.ts';

/** Opens each cell up or to the left. The top row and the left column are corridors. */
export function binaryTree(cells: CellGrid, random: Random): void {
  const { columns, rows, stride } = cells;
  for (let y = 1; y <= rows; y++) {
    for (let cell = y * stride + 1; cell <= y * stride + columns; cell++) {
      const ways = waysInside(cells, cell) & (only(UP) | only(LEFT));
      if (ways !== NO_WAYS) join(cells, cell, pickWay(ways, random));
    }
  }
}
