import { Groups } from '../groups.ts';
import type { Carving } from './carving.ts';

/** Takes the walls in random order, and opens each that parts two pieces of the maze. */
export function kruskal({ graph, random, open, watcher }: Carving): void {
  const { count, firstSide, across } = graph;
  const cells = new Int32Array(across.length >> 1);
  const sides = new Int32Array(cells.length);
  let walls = 0;
  for (let cell = 0; cell < count; cell++) {
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
      // A wall is listed once, by the lower of its two cells.
      if (across[side] < cell) continue;
      cells[walls] = cell;
      sides[walls++] = side;
    }
  }
  const pieces = new Groups(count);
  for (const wall of random.permutation(walls)) {
    if (pieces.unite(cells[wall], across[sides[wall]])) open(cells[wall], sides[wall]);
    watcher?.step(cells[wall], [cells[wall], across[sides[wall]]]);
  }
}
