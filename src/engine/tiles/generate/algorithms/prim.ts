import type { Random } from '#engine/random.ts';
import { anyCell, join, waysToCarved, waysToUncarved, type CellGrid } from '../cell-grid.ts';
import { has, pickWay, WAYS } from '../ways.ts';

/** Grows from one cell, each time by a random cell of the frontier. */
export function prim(cells: CellGrid, random: Random): void {
  const frontier = new Int32Array(cells.count);
  const isListed = new Uint8Array(cells.passages.length);
  let size = 0;
  const listNeighbours = (cell: number): void => {
    const ways = waysToUncarved(cells, cell);
    for (const way of WAYS) {
      const next = cell + cells.offsets[way];
      if (!has(ways, way) || isListed[next]) continue;
      isListed[next] = 1;
      frontier[size++] = next;
    }
  };

  // A cell counts as carved once it has a passage, so the maze begins with two.
  const first = anyCell(cells, random);
  const second = join(cells, first, pickWay(waysToUncarved(cells, first), random));
  listNeighbours(first);
  listNeighbours(second);
  while (size > 0) {
    const index = random.below(size);
    const cell = frontier[index];
    frontier[index] = frontier[--size];
    join(cells, cell, pickWay(waysToCarved(cells, cell), random));
    listNeighbours(cell);
  }
}
