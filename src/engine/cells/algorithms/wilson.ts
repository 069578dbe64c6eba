import type { Carving } from './carving.ts';
import { huntAndKill } from './hunt-and-kill.ts';

/**
 * Walks at random from each cell until it meets the maze, and carves that walk without its loops.
 * Every maze is equally likely, unless the walks outlast their budget and are cut short.
 */
export function wilson(carving: Carving): void {
  const { count, across } = carving.graph;
  // Only the last way out of a cell is kept, which erases the loops.
  const exits = new Int32Array(count);
  let budget = carving.walkBudget;
  function* walkFrom(first: number, last?: number): Generator<number> {
    for (let cell = first; !carving.has(cell); cell = across[exits[cell]]) {
      yield cell;
      if (cell === last) return;
    }
  }

  const root = carving.begin();
  carving.watcher?.step(root);
  for (let first = 0; first < count; first++) {
    for (let cell = first; !carving.has(cell); cell = across[exits[cell]]) {
      if (budget-- === 0) return huntAndKill(carving);
      carving.watcher?.step(cell, walkFrom(first, cell));
      exits[cell] = carving.anySide(cell);
    }
    for (let cell = first; !carving.has(cell); cell = across[exits[cell]]) {
      carving.open(carving.reach(cell), exits[cell]);
      carving.watcher?.step(cell, walkFrom(across[exits[cell]]));
    }
  }
}
