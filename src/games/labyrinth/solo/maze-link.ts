import { randomSeed } from '../../../client/random-text.ts';
import { generateMaze } from '../../../engine/maze/generate.ts';
import type { Maze } from '../../../engine/maze/maze.ts';
import { MAZE_LIMITS } from '../../../engine/maze/options.ts';
import { mazeOptionsFromQuery } from '../../../engine/maze/query.ts';

/** The maze of a link's query, with a fresh seed if it names none. Throws an `OptionError`. */
export function mazeOfLink(search: string): Maze {
  const options = mazeOptionsFromQuery(new URLSearchParams(search), { seed: randomSeed() });
  return generateMaze(options, { maxCells: MAZE_LIMITS.maxBrowserCells });
}
