import { OptionError } from '../../src/engine/option-error.ts';
import { generateMaze } from '../../src/engine/maze/generate.ts';
import { MAZE_LIMITS } from '../../src/engine/maze/options.ts';
import { mazeOptionsToQuery } from '../../src/engine/maze/query.ts';
import type { Tiling } from '../../src/engine/maze/tilings/index.ts';
import { UnmetWish } from '../../src/engine/maze/unmet-wish.ts';
import type { FormatName } from '../../src/formats/write/formats.ts';
import { MAZE_FORMATS } from '../../src/formats/write/maze-formats.ts';
import { Problem } from '../shared/problem.ts';
import { pickSeed } from '../shared/secrets.ts';
import { UNMET_WISH_CODES, type MazeQuery } from './contract.ts';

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
    const code = UNMET_WISH_CODES.find((known) => known === error.code) ?? 'invalid_parameter';
    const instead = error instanceof UnmetWish ? error.instead : undefined;
    throw new Problem(code, error.message, { most: error.most, instead });
  }
}
