import { OUTSIDE, type CellGrid } from './cell-grid.ts';
import { turnLeft, turnRight, UP } from './ways.ts';

/** A piece of the outer wall, where a door can go. */
export interface Slot {
  readonly cell: number;
  readonly way: number;
}

/** Every slot of the shape, clockwise, by following its outer wall. */
export function outline({ passages, offsets }: CellGrid): Slot[] {
  const first = passages.findIndex((ways) => ways !== OUTSIDE);
  const slots: Slot[] = [];
  let cell = first;
  let way = UP;
  do {
    slots.push({ cell, way });
    const along = turnRight(way);
    const ahead = cell + offsets[along];
    if (passages[ahead] === OUTSIDE) {
      way = along;
    } else if (passages[ahead + offsets[way]] === OUTSIDE) {
      cell = ahead;
    } else {
      cell = ahead + offsets[way];
      way = turnLeft(way);
    }
  } while (cell !== first || way !== UP);
  return slots;
}
