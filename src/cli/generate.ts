import { randomBytes } from 'node:crypto';
import { extname, join } from 'node:path';
import { Command } from 'commander';
import { generateSchema } from '../engine/labyrinth/generate/custom.ts';
import { generateLevel } from '../engine/labyrinth/generate/level.ts';
import { checkWholeNumber } from '../engine/labyrinth/generate/option-error.ts';
import { checkSeed } from '../engine/labyrinth/generate/options.ts';
import { LEVEL_COUNT } from '../engine/labyrinth/levels.ts';
import { formatCount } from '../formats/words.ts';
import { FORMATS, type FormatName } from '../formats/write/formats.ts';
import { numberedSeed } from '../formats/write/worksheets/mazes.ts';
import { isFolder, STDIO, writeOutput } from './files.ts';
import {
  COMMON_OPTIONS,
  CUSTOM_OPTIONS,
  MAX_COUNT,
  OUTPUT_FORMATS,
  type GenerateOptions,
  type Order,
  type OutputFormat,
} from './generate-options.ts';
import { UsageError } from './program.ts';
import { progressOf, say, trace } from './terminal.ts';
import { PDF_OPTIONS, refusePdfOptions, writePdf } from './worksheets.ts';

const PICKED_SEED_BYTES = 5;
const PICTURE_NAME = /\.(jpe?g|gif|bmp|webp|avif|tiff?|heic|eps)$/i;

export function generateCommand(): Command {
  const command = new Command('generate').description('Make mazes, or worksheets as a PDF.');
  for (const option of [...COMMON_OPTIONS, ...CUSTOM_OPTIONS, ...PDF_OPTIONS]) {
    command.addOption(option);
  }
  return command.action(generate);
}

async function generate(options: GenerateOptions): Promise<void> {
  const { out = STDIO } = options;
  const format = options.format ?? formatOf(out);
  const seed = checkSeed(options.seed ?? randomBytes(PICKED_SEED_BYTES).toString('hex'));
  if (out === STDIO && process.stdout.isTTY && ['png', 'pdf'].includes(format)) {
    throw new UsageError(
      `A terminal can't show a ${format.toUpperCase()}. Name a file with --out.`,
    );
  }
  if (format === 'txt' && !options.format && PICTURE_NAME.test(out)) {
    say(`${extname(out)} can't be written, so the file holds text. Pictures are svg, png and pdf.`);
  }
  const order = { ...options, seed, out };
  await (format === 'pdf' ? writePdf(order) : writeMazes(order, format));
  if (options.seed === undefined) say(`Add --seed ${seed} to get the same again.`);
}

function formatOf(path: string): OutputFormat {
  return OUTPUT_FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`) ?? 'txt';
}

async function writeMazes(order: Order, format: FormatName): Promise<void> {
  const { level, solution, out } = order;
  refusePdfOptions(order);
  if (level !== undefined) checkWholeNumber('level', level, 1, LEVEL_COUNT);
  const count = checkWholeNumber('count', order.count ?? 1, 1, MAX_COUNT);
  if (count > 1 && out === STDIO && ['svg', 'png'].includes(format)) {
    throw new UsageError('Several pictures need a file each. Name a folder with --out.');
  }

  const paths = pathsOf(out, format, count);
  const onProgress = count > 1 && out !== STDIO ? progressOf('Making the mazes') : undefined;
  for (const [index, path] of paths.entries()) {
    const seed = numberedSeed(order.seed, index + 1);
    const schema = level ? generateLevel(level, seed) : generateSchema({ ...order, seed });
    trace(`made ${schema.width} by ${schema.height} tiles from the seed ${seed}`);
    // JSON takes a line a maze, and the other texts need a blank line between them.
    if (index > 0 && path === STDIO && format !== 'json') await writeOutput(path, '\n');
    await writeOutput(path, FORMATS[format].write(schema, { level, seed, solution }));
    onProgress?.(index + 1, count);
  }
  if (out === STDIO) return;
  say(count > 1 ? `Wrote ${formatCount(count, 'file')}, from ${paths[0]}.` : `Wrote ${paths[0]}.`);
}

/** Several mazes are numbered: `set/maze-01.svg` for `set`, and `day-01.svg` for `day.svg`. */
function pathsOf(out: string, format: FormatName, count: number): string[] {
  const inFolder = out !== STDIO && (isFolder(out) || (count > 1 && extname(out) === ''));
  const path = inFolder ? join(out, `maze.${FORMATS[format].extension}`) : out;
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  return Array.from({ length: count }, (_, index) => {
    const number = String(index + 1).padStart(String(count).length, '0');
    return count === 1 || path === STDIO ? path : `${stem}-${number}${extension}`;
  });
}
