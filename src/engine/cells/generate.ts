import { carve } from './carve.ts';
import { openingsOf } from './ends.ts';
import { Planner } from './layout.ts';
import { mazeOfLevel } from './level-search.ts';
import type { Maze } from './maze.ts';
import { checkMazeOptions, MAZE_LIMITS, type MazeOptions } from './options.ts';
import { UnreachableOptions } from './unreachable-options.ts';

export interface MazeLimit {
  /** A crossing counts as one. The limit refuses a maze, and never changes it. */
  readonly maxCells?: number;
}

/**
 * The maze that the options stand for, in every runtime and release. Each option has a default.
 * Throws an `OptionError` for a bad one, or for a wish that can't be met.
 */
export function generateMaze(
  given: Partial<MazeOptions> = {},
  { maxCells = MAZE_LIMITS.maxCells }: MazeLimit = {},
): Maze {
  const options = checkMazeOptions(given);
  const planner = new Planner(options, maxCells);
  if (options.level) {
    const maze = mazeOfLevel(planner, options, options.level);
    planner.checkCount(maze.slots.length);
    return maze;
  }
  const layout = planner.asAsked();
  planner.checkCount(layout.count);
  return carve(layout, openingsOf(layout, options), options);
}

/** The same, but a level that is out of reach gives way to the nearest that is not. */
export function generateNearLevel(given: Partial<MazeOptions>, limit?: MazeLimit): Maze {
  try {
    return generateMaze(given, limit);
  } catch (error) {
    if (!(error instanceof UnreachableOptions && error.instead.level)) throw error;
    return generateMaze({ ...given, ...error.instead }, limit);
  }
}
