import type { Carving } from './carving.ts';
import { wilson } from './wilson.ts';

/**
 * One random walk, which opens the way into each cell that it enters for the first time. Every
 * maze is equally likely. If the walk outlasts its budget, Wilson's finds the last cells.
 */
export function aldousBroder(carving: Carving): void {
  const { count, across } = carving.graph;
  let cell = carving.begin();
  for (let budget = carving.walkBudget; budget > 0 && carving.reachedCount < count; budget--) {
    carving.watcher?.step(cell);
    const side = carving.anySide(cell);
    cell = carving.has(across[side]) ? across[side] : carving.advance(cell, side);
  }
  carving.watcher?.step(cell);
  if (carving.reachedCount < count) wilson(carving);
}
