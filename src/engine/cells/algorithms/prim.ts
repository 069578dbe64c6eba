import { OUTSIDE } from '#engine/play/graph.ts';
import type { Carving } from './carving.ts';

/** Joins a random cell of the maze's frontier to it, again and again: many short dead ends. */
export function prim(carving: Carving): void {
  const { count, firstSide, across } = carving.graph;
  const frontier: number[] = [];
  const isSeen = new Uint8Array(count);
  let cell = carving.begin();
  isSeen[cell] = 1;
  while (carving.reachedCount < count) {
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
      const next = across[side];
      if (next === OUTSIDE || isSeen[next]) continue;
      isSeen[next] = 1;
      frontier.push(next);
    }
    carving.watcher?.step(cell, frontier);
    const index = carving.random.below(frontier.length);
    cell = frontier[index];
    frontier[index] = frontier[frontier.length - 1];
    frontier.pop();
    carving.open(cell, carving.pickSide(cell, 'reached'));
    carving.reach(cell);
  }
  carving.watcher?.step(cell);
}
