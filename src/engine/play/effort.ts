import { Random } from '../random.ts';
import type { Maze } from '../cells/maze.ts';

const WALKS = 16;
const DOORWARD_PERCENT = 75;

/** What the explorer needs of a maze. A door must be within reach of the start. */
export type Terrain = Pick<Maze, 'passages' | 'x' | 'y' | 'start' | 'doors'>;

/**
 * The mean steps, to a tenth, of an explorer who remembers where it has been, backs out of dead
 * ends, and at a junction mostly takes the way that leads nearest to a door as the crow flies.
 * The walks have a fixed seed, so the figure depends on the maze alone. Levels depend on it.
 */
export function effortOf({ passages, x, y, start, doors }: Terrain): number {
  const { count, firstSide, across } = passages;
  const random = new Random('effort');
  const isDoor = new Uint8Array(count);
  for (const door of doors) isDoor[door] = 1;
  const lastWalk = new Uint8Array(count);
  // The junctions on the way back to the start, and how many steps from the start each lies.
  const forks: number[] = [];
  const depths: number[] = [];
  const ways: number[] = [];

  function choose(choices: number, door: number): number {
    if (random.below(100) >= DOORWARD_PERCENT) return ways[random.below(choices)];
    let nearest = ways[0];
    for (let index = 0, least = Infinity; index < choices; index++) {
      const dx = x[ways[index]] - x[door];
      const dy = y[ways[index]] - y[door];
      if (dx * dx + dy * dy >= least) continue;
      least = dx * dx + dy * dy;
      nearest = ways[index];
    }
    return nearest;
  }

  let steps = 0;
  for (let walk = 1; walk <= WALKS; walk++) {
    // The walks take turns at the doors, though any door ends a walk.
    const door = doors[walk % doors.length];
    for (let cell = start, depth = 0, open = 0; !isDoor[cell];) {
      lastWalk[cell] = walk;
      let choices = 0;
      for (let side = firstSide[cell], end = firstSide[cell + 1]; side < end; side++) {
        if (lastWalk[across[side]] !== walk) ways[choices++] = across[side];
      }
      if (choices === 0) {
        cell = forks[--open];
        steps += depth - depths[open];
        depth = depths[open];
        continue;
      }
      if (choices > 1) {
        forks[open] = cell;
        depths[open++] = depth;
      }
      cell = choices === 1 ? ways[0] : choose(choices, door);
      depth++;
      steps++;
    }
  }
  return Math.round((10 * steps) / WALKS) / 10;
}
