import { Option } from 'commander';
import { ALGORITHMS } from '#engine/tiles/generate/algorithms/index.ts';
import { DEFAULT_OPTIONS, OPTION_LIMITS } from '#engine/tiles/generate/options.ts';
import type { SchemaOptions } from '#engine/tiles/generate/options.ts';
import { SHAPES } from '#engine/tiles/generate/shapes.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { MAZE_ALGORITHMS } from '#engine/cells/algorithms/index.ts';
import { MAZE_LEVELS } from '#engine/cells/levels.ts';
import { ENDS } from '#engine/cells/options.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import { TILINGS } from '#engine/cells/tilings/index.ts';
import { DEFAULT_SIZE } from '#engine/cells/tilings/lattice.ts';
import { FORMAT_NAMES } from '#formats/write/formats.ts';
import { MAX_WORKSHEETS } from '#formats/print/sets/options.ts';
import { choice, number } from './flags.ts';

export const OUTPUT_FORMATS = [...FORMAT_NAMES, 'jsonl', 'pdf'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];
export const MAX_COUNT = { files: 10_000, stream: 1_000_000 };

/** As they were typed. The engine checks them. */
export interface GenerateOptions extends Partial<SchemaOptions> {
  level?: number;
  lastLevel?: number;
  count?: number;
  unique?: true;
  format?: OutputFormat;
  solution?: true;
  effort?: true;
  out?: string;
  tiling?: string;
  columns?: number;
  rows?: number;
  rings?: number;
  aspect?: number;
  weave?: number;
  ends?: string;
  mask?: string;
  text?: string;
  picture?: string;
}

export type Order = GenerateOptions & { seed: string; out: string };

const { minSide, maxSide } = OPTION_LIMITS;
const defaultNote = (name: keyof SchemaOptions): string => `(default: ${DEFAULT_OPTIONS[name]})`;
/** With no fixed choices, since a PDF takes a list. */
const word = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((text) => text.toLowerCase());
const inGroup = (heading: string, options: Option[]): Option[] =>
  options.map((option) => option.helpGroup(heading));

export const COMMON_OPTIONS = [
  number(
    '--level <number>',
    `in place of a size: 1 to ${LEVEL_COUNT} of the game, or 1 to ${MAZE_LEVELS.length} for a maze of cells`,
  ),
  number('--last-level <number>', 'rise evenly from --level to this level'),
  new Option('--seed <text>', 'the same seed gives the same maze (default: random)'),
  choice('--format <format>', "unless given, --out's extension, or else txt", OUTPUT_FORMATS),
  number(
    '--count <number>',
    `how many mazes: up to ${MAX_COUNT.stream} in one stream, ${MAX_COUNT.files} files, or ${MAX_WORKSHEETS} in a PDF`,
  ),
  new Option('--unique', 'repeat no maze, or say how many there are'),
  new Option('--solution', 'include the best route; a PDF has --answers instead'),
  new Option('--effort', "include a schema's effort in JSON"),
  new Option('--out <path>', 'a file, or a folder for several (default: standard output)'),
];

export const CARVING_OPTIONS = inGroup('A maze to order:', [
  number('--doors <number>', `how many doors ${defaultNote('doors')}`),
  choice('--algorithm <name>', `${DEFAULT_OPTIONS.algorithm} unless given`, [
    ...new Set([...ALGORITHMS, ...MAZE_ALGORITHMS]),
  ]),
  number('--loops <percent>', `the share of dead ends to open ${defaultNote('loops')}`),
  word('--shape <name>', `${MAZE_SHAPES.join(', ')} ${defaultNote('shape')}`),
]);

export const SCHEMA_OPTIONS = inGroup(`A schema of tiles, as a ${SHAPES.join(', ')}:`, [
  number('--width <tiles>', `${minSide} to ${maxSide} ${defaultNote('width')}`),
  number('--height <tiles>', `${minSide} to ${maxSide} ${defaultNote('height')}`),
  number('--min-steps <steps>', 'the least length of the best route'),
  // As the API spells it.
  number('--minSteps <steps>', '').hideHelp(),
]);

export const CELL_OPTIONS = inGroup('A maze of cells, which any of these asks for:', [
  word('--tiling <name>', `${TILINGS.join(', ')} (default: square)`),
  number('--columns <cells>', `(default: ${DEFAULT_SIZE.columns})`),
  number('--rows <cells>', `(default: ${DEFAULT_SIZE.rows})`),
  number('--rings <number>', `for a polar maze (default: ${DEFAULT_SIZE.rings})`),
  number('--aspect <percent>', 'with --level: the height as a share of the width (default: 100)'),
  number('--weave <percent>', 'on squares: how often a passage goes under another'),
  choice('--ends <where>', 'through, from top to bottom, unless given', ENDS),
  new Option('--text <word>', 'the maze spells it').conflicts(['picture', 'mask']),
  new Option('--picture <file>', "the maze fills a picture's dark part").conflicts('mask'),
  new Option('--mask <code>', "a bitmap's code, as in a link"),
]);
