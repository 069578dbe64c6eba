/** Sprint: as many mazes as can be solved in three minutes. A link's mazes depend on every value here. */
import { generateNearLevel } from './generate.ts';
import { MAZE_LEVELS } from './levels.ts';
import type { Maze } from './maze.ts';
import type { MazeOptions } from './options.ts';
import { Random } from '../random.ts';

export const SPRINT_MS = 180_000;

const FORMS: readonly Partial<MazeOptions>[] = [
  { tiling: 'square' },
  { tiling: 'hexagon' },
  { tiling: 'triangle' },
  { tiling: 'polar' },
  { tiling: 'square', weave: 70 },
];

/** Counted from 1. Each is a level above the last, and the forms come round in the seed's order. */
export function sprintMaze(seed: string, number: number): Maze {
  const random = new Random(`sprint/${seed}`);
  const order = random.permutation(FORMS.length);
  return generateNearLevel({
    ...FORMS[order[(number - 1) % FORMS.length]],
    level: Math.min(number, MAZE_LEVELS.length),
    seed: `sprint/${random.next()}/${number}`,
  });
}
