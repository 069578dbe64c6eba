import { NO_SIDE, type Carving } from './carving.ts';

/**
 * Walks through new cells until it is stuck, then hunts for a cell of the maze with a new
 * neighbour. A graph has no rows to scan, so it hunts from the oldest cell on. It can also finish
 * what another algorithm began.
 */
export function huntAndKill(carving: Carving): void {
  let cell = carving.begin();
  carving.watcher?.step(cell);
  for (let hunted = 0; carving.reachedCount < carving.graph.count;) {
    const side = carving.pickSide(cell, 'new');
    if (side !== NO_SIDE) cell = carving.advance(cell, side);
    else cell = carving.reached[cell === carving.reached[hunted] ? ++hunted : hunted];
    carving.watcher?.step(cell);
  }
}
