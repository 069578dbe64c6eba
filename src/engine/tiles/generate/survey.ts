import { FLOOR } from '../tiles.ts';
import { cellsAcross } from './carve.ts';

/** The arrays are indexed by tile, and filled for cells only. */
export interface Survey {
  /** Steps from the start. */
  readonly steps: Int16Array;
  /** The fewest junctions on any shortest way from the start, the cell itself included. */
  readonly junctions: Int16Array;
  /** A cell as far from the start as any. */
  readonly farthest: number;
}

/**
 * Measures a carving that has no doors yet. It is a breadth-first search of its own because a seed's
 * doors depend on the junctions along every shortest way, and route.ts keeps only one way.
 */
export function survey(tiles: Uint8Array, size: number, start: number): Survey {
  const steps = new Int16Array(tiles.length).fill(-1);
  const junctions = new Int16Array(tiles.length);
  const queue = new Int32Array(cellsAcross(size) ** 2);
  const ways = [-size, size, -1, 1];
  queue[0] = start;
  steps[start] = 0;

  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    // FLOOR is 0 and WALL is 1, so the sum counts walls.
    const walls = tiles[cell - size] + tiles[cell + size] + tiles[cell - 1] + tiles[cell + 1];
    if (walls <= 1 && cell !== start) junctions[cell]++;
    for (let way = 0; way < 4; way++) {
      if (tiles[cell + ways[way]] !== FLOOR) continue;
      const next = cell + 2 * ways[way];
      if (steps[next] < 0) {
        steps[next] = steps[cell] + 2;
        junctions[next] = junctions[cell];
        queue[tail++] = next;
      } else if (steps[next] > steps[cell] && junctions[cell] < junctions[next]) {
        junctions[next] = junctions[cell];
      }
    }
  }
  return { steps, junctions, farthest: queue[queue.length - 1] };
}
