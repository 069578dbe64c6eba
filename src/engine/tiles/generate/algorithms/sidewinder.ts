import type { Random } from '#engine/random.ts';
import { join, type CellGrid } from '../cell-grid.ts';
import { RIGHT, UP } from '../ways.ts';

/** Cuts each row into runs, and opens each run upwards once. The top row is one corridor. */
export function sidewinder(cells: CellGrid, random: Random): void {
  const { columns, rows, stride } = cells;
  for (let y = 1; y <= rows; y++) {
    let run = 0;
    for (let x = 1, cell = y * stride + 1; x <= columns; x++, cell++) {
      run++;
      if (x < columns && (y === 1 || random.next() % 2 === 1)) {
        join(cells, cell, RIGHT);
      } else if (y > 1) {
        join(cells, cell - random.below(run), UP);
        run = 0;
      }
    }
  }
}
