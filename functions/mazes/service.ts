import { OptionError } from '#engine/option-error.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import type { Tiling } from '#engine/cells/tilings/index.ts';
import { UnreachableOptions } from '#engine/cells/unreachable-options.ts';
import { mazeCells, mazeWork } from '#engine/work.ts';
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

const WRITING_PER_CELL = { json: 2, svg: 5, txt: 0.3, csv: 0.3, tmj: 0.7 };
/** In a long, thin maze the effort takes longer to work out, and there is more outer wall to draw. */
const PER_CELL_OF_LENGTH = 0.01;
/** A picture has about as many pixels whatever its cells. */
const WRITING_A_PNG = 20_000;

export function mazeFileWork(tiling: Tiling, format: FormatName, given: MazeQuery): number {
  const options = { ...given, tiling };
  const { columns = 0, rows = 0 } = given;
  const perCell =
    format === 'png' ? 0 : WRITING_PER_CELL[format] + Math.max(columns, rows) * PER_CELL_OF_LENGTH;
  const writing = perCell * mazeCells(options) + (format === 'png' ? WRITING_A_PNG : 0);
  return mazeWork(options) + writing;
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
    throw problemOfOptions(error);
  }
}

/** Any other error is given back as it is. */
export function problemOfOptions(error: unknown): unknown {
  if (!(error instanceof OptionError)) return error;
  const code = UNREACHABLE_CODES.find((known) => known === error.code) ?? 'invalid_parameter';
  const instead = error instanceof UnreachableOptions ? error.instead : undefined;
  return new Problem(code, error.message, { most: error.most, instead });
}
