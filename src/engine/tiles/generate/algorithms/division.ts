import type { Random } from '#engine/random.ts';
import { join, type CellGrid } from '../cell-grid.ts';
import { DOWN, RIGHT } from '../ways.ts';

/** Cuts a room in two across its longer side, leaves one gap, and does the same to each part. */
export function division(cells: CellGrid, random: Random): void {
  const { stride } = cells;
  const rooms = [{ corner: stride + 1, columns: cells.columns, rows: cells.rows }];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const { corner, columns, rows } = room;
    cells.watcher?.divide(room);
    if (columns === 1 || rows === 1) {
      const way = rows === 1 ? RIGHT : DOWN;
      for (let cell = corner, step = 1; step < columns * rows; step++)
        cell = join(cells, cell, way);
    } else if (columns === rows ? random.below(2) === 0 : columns > rows) {
      const cut = 1 + random.below(columns - 1);
      join(cells, corner + random.below(rows) * stride + cut - 1, RIGHT);
      rooms.push({ corner, columns: cut, rows });
      rooms.push({ corner: corner + cut, columns: columns - cut, rows });
    } else {
      const cut = 1 + random.below(rows - 1);
      join(cells, corner + (cut - 1) * stride + random.below(columns), DOWN);
      rooms.push({ corner, columns, rows: cut });
      rooms.push({ corner: corner + cut * stride, columns, rows: rows - cut });
    }
  }
}
