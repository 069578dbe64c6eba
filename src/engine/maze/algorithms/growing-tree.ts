import { NO_SIDE, type Carving } from './carving.ts';

const NEWEST_PERCENT = 75;

/** Grows mostly from the newest cell and now and then from any: between backtracker and Prim. */
export function growingTree(carving: Carving): void {
  const { random } = carving;
  const growing = [carving.begin()];
  while (growing.length > 0) {
    const newest = growing.length - 1;
    const index = random.below(100) < NEWEST_PERCENT ? newest : random.below(growing.length);
    const side = carving.pickSide(growing[index], 'new');
    if (side === NO_SIDE) {
      growing[index] = growing[newest];
      growing.pop();
    } else growing.push(carving.advance(growing[index], side));
  }
}
