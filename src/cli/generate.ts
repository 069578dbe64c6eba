import { randomBytes } from 'node:crypto';
import { basename, dirname, extname, join } from 'node:path';
import { Command } from 'commander';
import { checkSeed } from '#engine/option-error.ts';
import type { GivenMazeOptions } from '#engine/cells/options.ts';
import { formatCount } from '#formats/words.ts';
import type { FormatName } from '#formats/write/formats.ts';
import {
  isFolder,
  listFolder,
  refuseInputAsOutput,
  STDIO,
  writeOutput,
  writePieces,
} from './files.ts';
import { cellOptionsOf, refuseCarvingOptions } from './generate-cells.ts';
import { mazeMaker, schemaMaker, type Made } from './generate-makers.ts';
import {
  CARVING_OPTIONS,
  CELL_OPTIONS,
  COMMON_OPTIONS,
  MAX_COUNT,
  OUTPUT_FORMATS,
  SCHEMA_OPTIONS,
  type GenerateOptions,
  type Order,
  type OutputFormat,
} from './generate-options.ts';
import { checkSet, mazesOf } from './generate-set.ts';
import { UsageError } from './program.ts';
import { progressOf, say, trace } from './terminal.ts';
import { PDF_OPTIONS, refusePdfOptions, writePdf } from './worksheets.ts';

type PlainFormat = Exclude<OutputFormat, 'pdf'>;

const PICKED_SEED_BYTES = 5;
const PICTURE_NAME = /\.(jpe?g|gif|bmp|webp|avif|tiff?|heic|eps)$/i;

export function generateCommand(): Command {
  const command = new Command('generate').description('Make mazes, or worksheets as a PDF.');
  const groups = [COMMON_OPTIONS, CARVING_OPTIONS, CELL_OPTIONS, SCHEMA_OPTIONS, PDF_OPTIONS];
  for (const option of groups.flat()) command.addOption(option);
  return command.action(generate);
}

async function generate(options: GenerateOptions): Promise<void> {
  const { out = STDIO } = options;
  const seed = checkSeed(options.seed ?? randomBytes(PICKED_SEED_BYTES).toString('hex'));
  const order = { ...options, seed, out };
  const cells = await cellOptionsOf(order);
  const format = options.format ?? formatOf(out, cells);
  if (out === STDIO && process.stdout.isTTY && ['png', 'pdf'].includes(format)) {
    throw new UsageError(
      `A terminal can't show a ${format.toUpperCase()}. Name a file with --out.`,
    );
  }
  if (!options.format && PICTURE_NAME.test(out)) {
    say(`${extname(out)} can't be written, so the file holds text. Pictures are svg, png and pdf.`);
  }
  if (!cells) refuseCarvingOptions(order);
  await (format === 'pdf' ? writePdf(order, cells) : writeMazes(order, format, cells));
  if (options.seed === undefined) say(`Add --seed ${seed} to get the same again.`);
}

/** That of the extension. Failing that text, or JSON for a maze that has no tiles. */
function formatOf(path: string, cells?: GivenMazeOptions): OutputFormat {
  const named = OUTPUT_FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`);
  return named ?? (!cells || (cells.tiling === 'square' && !cells.weave) ? 'txt' : 'json');
}

async function writeMazes(
  order: Order,
  format: PlainFormat,
  cells?: GivenMazeOptions,
): Promise<void> {
  refusePdfOptions(order);
  const { out } = order;
  const maker = cells ? mazeMaker(cells, order) : schemaMaker(order);
  const isOneStream = out === STDIO || format === 'jsonl';
  const set = checkSet(order, maker, isOneStream ? MAX_COUNT.stream : MAX_COUNT.files);
  const { count } = set;
  if (count > 1 && out === STDIO && ['svg', 'png'].includes(format)) {
    throw new UsageError('Several pictures need a file each. Name a folder with --out.');
  }

  const mazes = reported(mazesOf(set, maker), count > 1 && out !== STDIO ? count : undefined);
  if (format !== 'jsonl') {
    const inFolder = out !== STDIO && (isFolder(out) || (count > 1 && extname(out) === ''));
    const name = inFolder ? join(out, `maze.${format}`) : out;
    const paths = numbered(name, count);
    await writeEach(mazes, format, paths);
    if (inFolder || (count > 1 && out !== STDIO)) warnOfEarlierSet(name, paths);
    return;
  }
  const path = out !== STDIO && isFolder(out) ? join(out, 'mazes.jsonl') : out;
  await writePieces(path, linesOf(mazes));
  if (path !== STDIO) say(`Wrote ${formatCount(count, 'maze')} to ${path}.`);
}

/** Traces each maze, and with a total shows the progress. */
function* reported(mazes: Iterable<Made>, total?: number): Generator<Made> {
  const onProgress = progressOf('Making the mazes');
  let done = 0;
  for (const made of mazes) {
    trace(`made ${made.summary}`);
    yield made;
    if (total) onProgress(++done, total);
  }
}

function* linesOf(mazes: Iterable<Made>): Generator<string> {
  for (const made of mazes) yield `${JSON.stringify(made.record())}\n`;
}

async function writeEach(
  mazes: Iterable<Made>,
  format: FormatName,
  paths: string[],
): Promise<void> {
  paths.forEach(refuseInputAsOutput);
  let index = 0;
  for (const made of mazes) {
    const path = paths[index++];
    // JSON takes a line a maze, and the other texts need a blank line between them.
    if (index > 1 && path === STDIO && format !== 'json') await writeOutput(path, '\n');
    await writeOutput(path, made.write(format));
  }
  const [first] = paths;
  if (first === STDIO) return;
  say(index > 1 ? `Wrote ${formatCount(index, 'file')}, from ${first}.` : `Wrote ${first}.`);
}

/** Several mazes are numbered: `set/maze-01.svg` for `set`, and `day-01.svg` for `day.svg`. */
function numbered(path: string, count: number): string[] {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  return Array.from({ length: count }, (_, index) => {
    const number = String(index + 1).padStart(String(count).length, '0');
    return count === 1 || path === STDIO ? path : `${stem}-${number}${extension}`;
  });
}

/** Files that are named like this set's would pass for a part of it. */
function warnOfEarlierSet(name: string, paths: string[]): void {
  const written = new Set(paths.map((path) => basename(path)));
  const unnumbered = (file: string): string => file.replace(/-\d+(\.[^.]*)$/, '$1');
  const others = listFolder(dirname(name)).files.filter(
    (file) => !written.has(file) && [file, unnumbered(file)].includes(basename(name)),
  );
  if (others.length === 0) return;
  const which = others.length > 1 ? `${others[0]} to ${others[others.length - 1]}` : others[0];
  say(
    `Warning: ${dirname(name)} also holds ${formatCount(others.length, 'file')} of an earlier set: ${which}. Use an empty folder to keep sets apart.`,
  );
}
