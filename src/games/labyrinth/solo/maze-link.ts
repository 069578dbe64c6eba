import { randomSeed } from '#client/random-text.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';

/** The maze of a link's query, with a fresh seed if it names none. Throws an `OptionError`. */
export function mazeOfLink(search: string): Maze {
  const options = mazeOptionsFromQuery(new URLSearchParams(search), { seed: randomSeed() });
  return generateMaze(options, { maxCells: MAZE_LIMITS.maxBrowserCells });
}
