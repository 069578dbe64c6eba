import { positionOf, type Grid, type Position } from './schema.ts';
import { DOOR, START } from './tiles.ts';

/** The starts and doors among the tiles, in reading order. A drawing may have any number of each. */
export function marksOf({ width, tiles }: Grid): { starts: Position[]; doors: Position[] } {
  const find = (kind: number): Position[] => {
    const found = [];
    for (let tile = tiles.indexOf(kind); tile >= 0; tile = tiles.indexOf(kind, tile + 1)) {
      found.push(positionOf(tile, width));
    }
    return found;
  };
  return { starts: find(START), doors: find(DOOR) };
}
