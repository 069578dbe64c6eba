import type { Random } from '../../../random.ts';
import { DOWN, join, RIGHT, type Cells } from '../cells.ts';

/** Cuts a room in two across its longer side, leaves one gap, and does the same to each part. */
export function division(cells: Cells, random: Random): void {
  const { stride } = cells;
  // Each room is three numbers: its top left cell, its columns and its rows.
  const rooms = [stride + 1, cells.columns, cells.rows];
  for (let top = 0; top >= 0;) {
    const corner = rooms[top];
    const columns = rooms[top + 1];
    const rows = rooms[top + 2];
    if (columns === 1 || rows === 1) {
      const way = rows === 1 ? RIGHT : DOWN;
      for (let cell = corner, left = columns * rows; left > 1; left--)
        cell = join(cells, cell, way);
      top -= 3;
      continue;
    }
    const isUpright = columns === rows ? random.below(2) === 0 : columns > rows;
    const cut = 1 + random.below((isUpright ? columns : rows) - 1);
    if (isUpright) join(cells, corner + random.below(rows) * stride + cut - 1, RIGHT);
    else join(cells, corner + (cut - 1) * stride + random.below(columns), DOWN);
    rooms[top + (isUpright ? 1 : 2)] = cut;
    top += 3;
    rooms[top] = corner + (isUpright ? cut : cut * stride);
    rooms[top + 1] = isUpright ? columns - cut : columns;
    rooms[top + 2] = isUpright ? rows : rows - cut;
  }
}
