import { Option } from 'commander';
import { ALGORITHMS } from '../engine/labyrinth/generate/algorithms/index.ts';
import {
  DEFAULT_OPTIONS,
  OPTION_LIMITS,
  type SchemaOptions,
} from '../engine/labyrinth/generate/options.ts';
import { SHAPES } from '../engine/labyrinth/generate/shapes.ts';
import { LEVEL_COUNT } from '../engine/labyrinth/levels.ts';
import { FORMAT_NAMES } from '../formats/write/formats.ts';
import { MAX_WORKSHEETS } from '../formats/write/worksheets/options.ts';
import { choice, number } from './flags.ts';

export const OUTPUT_FORMATS = [...FORMAT_NAMES, 'pdf'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];
export const MAX_COUNT = 10_000;

export interface GenerateOptions extends Partial<SchemaOptions> {
  level?: number;
  count?: number;
  format?: OutputFormat;
  solution?: true;
  out?: string;
}

export type Order = GenerateOptions & { seed: string; out: string };

const { minSide, maxSide } = OPTION_LIMITS;
const defaultNote = (name: keyof SchemaOptions): string => `(default: ${DEFAULT_OPTIONS[name]})`;

export const CUSTOM_OPTIONS = [
  number('--width <tiles>', `${minSide} to ${maxSide} ${defaultNote('width')}`),
  number('--height <tiles>', `${minSide} to ${maxSide} ${defaultNote('height')}`),
  number('--doors <number>', `how many doors ${defaultNote('doors')}`),
  choice('--algorithm <name>', `${DEFAULT_OPTIONS.algorithm} unless given`, ALGORITHMS),
  number('--loops <percent>', `the share of dead ends to open ${defaultNote('loops')}`),
  number('--min-steps <steps>', 'the least length of the best route'),
  // As the API spells it.
  number('--minSteps <steps>', '').hideHelp(),
  choice('--shape <name>', `${DEFAULT_OPTIONS.shape} unless given`, SHAPES),
].map((option) => option.conflicts(['level', 'lastLevel']).helpGroup('A maze to order:'));

export const COMMON_OPTIONS = [
  number(
    '--level <number>',
    `a level of the game, 1 to ${LEVEL_COUNT}, in place of a maze to order`,
  ),
  new Option('--seed <text>', 'the same seed gives the same maze (default: random)'),
  choice('--format <format>', "unless given, --out's extension, or else txt", OUTPUT_FORMATS),
  number('--count <number>', `how many mazes: up to ${MAX_COUNT}, or ${MAX_WORKSHEETS} in a PDF`),
  new Option('--solution', 'include the best route; a PDF has --answers instead'),
  new Option('--out <path>', 'a file, or a folder for several (default: standard output)'),
];
