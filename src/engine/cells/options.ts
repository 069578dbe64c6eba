import { API_LIMITS, PAGE_LIMITS } from '../size-limits.ts';
import {
  checkChoice,
  checkSeed,
  checkWholeNumber,
  invalidOption,
  OptionError,
} from '../option-error.ts';
import { MAZE_ALGORITHMS, type MazeAlgorithm } from './algorithms/index.ts';
import { MAZE_LEVELS } from './levels.ts';
import { decodeMask } from './masks/bitmap.ts';
import { MAZE_SHAPES, type MazeShape } from './shapes/table.ts';
import { TILING_TABLE, TILINGS, type Tiling } from './tilings/index.ts';
import { LEAST_SIDE, type MazeSize } from './tilings/lattice.ts';

export const ENDS = ['through', 'inside'] as const;
export type Ends = (typeof ENDS)[number];

/** With no size or level, a maze is 15 by 15 or has 8 rings, and a shape or mask picks its own. */
export interface MazeOptions extends Partial<MazeSize> {
  readonly tiling: Tiling;
  /** From 1 to 20, in place of a size. */
  readonly level?: number;
  /** The height of a level's rectangle, as a percentage of its width. */
  readonly aspect?: number;
  readonly algorithm: MazeAlgorithm;
  /** The percentage of dead ends that are opened. With 0 the maze is perfect. */
  readonly loops: number;
  readonly doors: number;
  /** From 0 to 100: how often a passage goes under another. */
  readonly weave: number;
  /** In at the top and out at the bottom, or from the middle out. */
  readonly ends: Ends;
  readonly shape: MazeShape;
  /** A code from `encodeMask`, in place of a shape. */
  readonly mask?: string;
  readonly seed: string;
}

export type GivenMazeOptions = { readonly [Name in keyof MazeOptions]?: unknown };

export const DEFAULT_MAZE_OPTIONS: MazeOptions = {
  tiling: 'square',
  algorithm: 'backtracker',
  loops: 0,
  doors: 1,
  weave: 0,
  ends: 'through',
  shape: 'rectangle',
  seed: 'labyrinth',
};

export const MAZE_LIMITS = {
  maxCells: 1_000_000,
  maxBrowserCells: PAGE_LIMITS.maxCells,
  maxApiCells: API_LIMITS.maxCells,
} as const;

/** The least and the most of each option that is a number. */
export const MAZE_RANGES = {
  columns: [LEAST_SIDE, 4000],
  rows: [LEAST_SIDE, 4000],
  rings: [LEAST_SIDE, 1000],
  level: [1, MAZE_LEVELS.length],
  aspect: [25, 400],
  loops: [0, 100],
  doors: [1, 8000],
  weave: [0, 100],
} as const;

const MEASURES = ['columns', 'rows', 'rings'] as const;

const clash = (option: keyof MazeOptions, message: string): OptionError =>
  new OptionError('invalid_option', option, message);

/**
 * The options with their defaults filled in, or an `OptionError`. Whether the cells, the doors and
 * the level fit is known only to `generateMaze`.
 */
export function checkMazeOptions(given: GivenMazeOptions): MazeOptions {
  const value = (name: keyof MazeOptions): unknown => given[name] ?? DEFAULT_MAZE_OPTIONS[name];
  const isGiven = (name: keyof MazeOptions): boolean => value(name) !== undefined;
  const number = (name: keyof typeof MAZE_RANGES): number =>
    checkWholeNumber(name, value(name), MAZE_RANGES[name][0], MAZE_RANGES[name][1]);

  const tiling = checkChoice('tiling', value('tiling'), TILINGS);
  const { measures, canWeave } = TILING_TABLE[tiling];
  const numbers = [...measures, 'level' as const, 'aspect' as const].filter(isGiven);
  const options: MazeOptions = {
    tiling,
    ...Object.fromEntries(numbers.map((name) => [name, number(name)])),
    algorithm: checkChoice('algorithm', value('algorithm'), MAZE_ALGORITHMS),
    loops: number('loops'),
    doors: number('doors'),
    weave: number('weave'),
    ends: checkChoice('ends', value('ends'), ENDS),
    shape: checkChoice('shape', value('shape'), MAZE_SHAPES),
    ...(isGiven('mask') && { mask: checkMask(value('mask')) }),
    seed: checkSeed(value('seed')),
  };

  const measure = MEASURES.find(isGiven);
  if (measure && options.level) {
    throw clash(measure, `A level picks its own size, so give level or ${measure}, not both.`);
  }
  if (measure && !measures.some(isGiven)) {
    throw clash(measure, `A ${tiling} maze is sized by ${measures.join(' and ')}, not ${measure}.`);
  }
  if (options.aspect && !options.level) {
    throw clash('aspect', 'aspect is for the size that a level picks, so it needs a level.');
  }
  if (options.weave > 0 && !canWeave) {
    throw clash('weave', `Only a square maze can weave, not a ${tiling} one. Leave weave at 0.`);
  }
  if (options.mask && options.shape !== 'rectangle') {
    throw clash('mask', 'A mask takes the place of a shape, so give mask or shape, not both.');
  }
  return options;
}

function checkMask(code: unknown): string {
  if (typeof code !== 'string') throw invalidOption('mask', 'the code of a bitmap, as text');
  decodeMask(code);
  return code;
}
