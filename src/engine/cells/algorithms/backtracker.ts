import { NO_SIDE, type Carving } from './carving.ts';

/** A depth-first search in random order: long, winding corridors with few junctions. */
export function backtracker(carving: Carving): void {
  const trail = new Int32Array(carving.graph.count);
  trail[0] = carving.begin();
  for (let depth = 0; depth >= 0;) {
    const cell = trail[depth];
    carving.watcher?.step(cell, trail.subarray(0, depth + 1));
    const side = carving.pickSide(cell, 'new');
    if (side === NO_SIDE) depth--;
    else trail[++depth] = carving.advance(cell, side);
  }
}
