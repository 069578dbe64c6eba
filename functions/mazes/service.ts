import { OptionError } from '#engine/option-error.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import type { Tiling } from '#engine/cells/tilings/index.ts';
import { UnreachableOptions } from '#engine/cells/unreachable-options.ts';
import type { FormatName } from '#formats/write/formats.ts';
import { MAZE_FORMATS } from '#formats/write/maze-formats.ts';
import { Problem } from '../shared/problem.ts';
import { pickSeed } from '../shared/secrets.ts';
import { UNREACHABLE_CODES, type MazeQuery } from './contract.ts';

export interface MazeFile {
  body: string | Uint8Array<ArrayBuffer>;
  /** The query that gives this file again. */
  query: string;
}

export function makeMazeFile(tiling: Tiling, format: FormatName, given: MazeQuery): MazeFile {
  const { seed = pickSeed(), solution } = given;
  try {
    const maze = generateMaze({ ...given, tiling, seed }, { maxCells: MAZE_LIMITS.maxApiCells });
    return {
      body: MAZE_FORMATS[format].write(maze, { solution }),
      query: `${mazeOptionsToQuery(maze.options)}${solution ? '&solution=true' : ''}`,
    };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const code = UNREACHABLE_CODES.find((known) => known === error.code) ?? 'invalid_parameter';
    const instead = error instanceof UnreachableOptions ? error.instead : undefined;
    throw new Problem(code, error.message, { most: error.most, instead });
  }
}
