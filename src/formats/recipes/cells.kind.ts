/** A maze of cells from its options: `?tiling=hexagon&level=5&seed=abc`. */
import { generateMaze, generateNearLevel } from '#engine/cells/generate.ts';
import { levelOfEffort, MAZE_LEVELS } from '#engine/cells/levels.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { mazePuzzle } from '#engine/cells/puzzle.ts';
import { mazeOptionsFromQuery, mazeOptionsToQuery } from '#engine/cells/query.ts';
import { effortOf } from '#engine/play/effort.ts';
import { within, type Made, type Make, type Order } from './kind.ts';

const LEVELS_PER_NOTCH = 2;

export const make: Make = (params, order) => {
  const options = mazeOptionsFromQuery(params, { seed: order.seed });
  return madeOf(generateMaze(options, order.limits), order);
};

/** For any kind that comes down to a plain maze of cells. */
export function madeOf(asked: Maze, { shift, limits }: Order): Made {
  const maze = shift === 0 ? asked : generateNearLevel(shifted(asked, shift), limits);
  const { options } = maze;
  return {
    recipe: `?${mazeOptionsToQuery(options)}`,
    seed: options.seed,
    puzzle: mazePuzzle(maze),
  };
}

function shifted(maze: Maze, shift: number): Maze['options'] {
  const from = maze.options.level ?? levelOfEffort(effortOf(maze));
  const level = within(from + LEVELS_PER_NOTCH * shift, 1, MAZE_LEVELS.length);
  return { ...maze.options, level, columns: undefined, rows: undefined, rings: undefined };
}
