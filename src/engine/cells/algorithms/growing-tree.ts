import { NO_SIDE, type Carving } from './carving.ts';

const NEWEST_PERCENT = 75;

/** Grows mostly from the newest cell and now and then from any: between backtracker and Prim. */
export function growingTree(carving: Carving): void {
  const { random } = carving;
  const growing = [carving.begin()];
  carving.watcher?.step(growing[0], growing);
  while (growing.length > 0) {
    const newest = growing.length - 1;
    const index = random.below(100) < NEWEST_PERCENT ? newest : random.below(growing.length);
    let cell = growing[index];
    const side = carving.pickSide(cell, 'new');
    if (side === NO_SIDE) {
      growing[index] = growing[newest];
      growing.pop();
    } else {
      cell = carving.advance(cell, side);
      growing.push(cell);
    }
    carving.watcher?.step(cell, growing);
  }
}
