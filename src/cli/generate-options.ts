import { InvalidArgumentError, Option } from 'commander';
import { ALGORITHMS } from '../engine/labyrinth/generate/algorithms/index.ts';
import {
  DEFAULT_OPTIONS,
  OPTION_LIMITS,
  type SchemaOptions,
} from '../engine/labyrinth/generate/options.ts';
import { SHAPES } from '../engine/labyrinth/generate/shapes.ts';
import { LEVEL_COUNT } from '../engine/labyrinth/levels.ts';
import { FORMAT_NAMES } from '../formats/write/formats.ts';
import {
  MAX_WORKSHEETS,
  PAPERS,
  PER_PAGE,
  WORKSHEET_DEFAULTS,
  type WorksheetOptions,
} from '../formats/write/worksheets/options.ts';

export const OUTPUT_FORMATS = [...FORMAT_NAMES, 'pdf'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];
export const MAX_COUNT = 10_000;
/** Where `serve` listens unless it is told otherwise. */
export const LOCAL_SITE = 'http://127.0.0.1:8787';

export interface GenerateOptions
  extends Partial<SchemaOptions>, Partial<Omit<WorksheetOptions, 'custom' | 'given'>> {
  format?: OutputFormat;
  solution?: true;
  out?: string;
}

/** Text that is no whole number becomes NaN, so that the engine refuses it and names the range. */
function number(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text) => (/^\d+$/.test(text) ? +text : NaN));
}

function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Choose one of ${choices.join(', ')}.`);
  });
}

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

export const PDF_OPTIONS = [
  new Option('--site <url>', `where the QR codes lead (default: ${LOCAL_SITE})`),
  new Option('--title <text>', `on every page (default: ${WORKSHEET_DEFAULTS.title})`),
  choice('--paper <size>', `${WORKSHEET_DEFAULTS.paper} unless given`, PAPERS),
  number('--per-page <number>', `${PER_PAGE.join(', ')} (default: ${WORKSHEET_DEFAULTS.perPage})`),
  number('--last-level <number>', 'rise evenly from --level to this level'),
].map((option) => option.helpGroup('Worksheets, with --format pdf:'));

export const COMMON_OPTIONS = [
  number(
    '--level <number>',
    `a level of the game, 1 to ${LEVEL_COUNT}, in place of a maze to order`,
  ),
  new Option('--seed <text>', 'the same seed gives the same maze (default: random)'),
  choice('--format <format>', "unless given, --out's extension, or else txt", OUTPUT_FORMATS),
  number('--count <number>', `how many mazes: up to ${MAX_COUNT}, or ${MAX_WORKSHEETS} in a PDF`),
  new Option('--solution', 'include the best route; a PDF always has answer keys'),
  new Option('--out <path>', 'a file, or a folder for several (default: standard output)'),
];
