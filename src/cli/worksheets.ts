/** `generate --format pdf`. */
import { join, resolve } from 'node:path';
import { Option } from 'commander';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import type { GivenMazeOptions } from '#engine/cells/options.ts';
import { readDecimal } from '#engine/typed-text.ts';
import { formatCount } from '#formats/words.ts';
import { LABEL_NAMES, MAZE_BLANKS } from '#formats/print/labels.ts';
import {
  LOOKS,
  NAME_STYLES,
  type CellWishes,
  type WorksheetOptions,
} from '#formats/print/sets/options.ts';
import {
  checkList,
  MARKS,
  PAGE_DEFAULTS,
  PAPERS,
  PER_PAGE,
  STOCKS,
  type PageSettings,
} from '#formats/print/settings.ts';
import { isFolder, refuseInputAsOutput, STDIO, writeOutput } from './files.ts';
import { choice, number } from './flags.ts';
import { CARVING_OPTIONS, CELL_OPTIONS, SCHEMA_OPTIONS, type Order } from './generate-options.ts';
import { UsageError } from './program.ts';
import { progressOf, say, trace } from './terminal.ts';
import {
  fontsOf,
  parseNameColumn,
  readLabels,
  readNames,
  type NameFlags,
} from './worksheet-words.ts';

interface PdfFlags extends Partial<Omit<PageSettings, 'answers' | 'marks' | 'labels'>>, NameFlags {
  shapesFrom?: number;
  nameStyle?: CellWishes['nameStyle'];
  link?: string[];
  font?: string;
  cover?: string;
  qr?: boolean;
  answers?: string;
  marks?: string;
  labels?: string[];
}

/** Text that is no number becomes NaN, which is refused with the range. */
const millimetres = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((text) => readDecimal(text.replace(/mm$/i, '')));

const MAZE_FLAGS = [...CARVING_OPTIONS, ...CELL_OPTIONS, ...SCHEMA_OPTIONS].map((option) =>
  option.attributeName(),
);

export const PDF_OPTIONS = [
  new Option('--link <url>', "print a link's maze; repeat it, or add --count for more like it")
    .argParser((text, earlier?: string[]) => [...(earlier ?? []), text])
    .conflicts(['names', 'level', 'lastLevel', ...MAZE_FLAGS]),
  number('--shapes-from <level>', 'keep the mazes below this level plain'),
  new Option(
    '--names <file>',
    'a class list as text, CSV or .xlsx: each pupil gets the maze of their name',
  ),
  new Option('--names-column <number>', 'the column with the names, "all" or "lines"').argParser(
    parseNameColumn,
  ),
  new Option('--first-names', 'spell only the first word of each name'),
  choice(
    '--name-style <style>',
    "the name's shape, a trail of its letters, or by the level",
    NAME_STYLES,
  ),
  new Option('--font <file>', 'for letters that the built-in fonts lack, in --text too'),
  choice('--paper <size>', `${PAGE_DEFAULTS.paper} unless given`, PAPERS),
  new Option('--landscape', "turn the paper sideways, which suits a name's shape"),
  number('--per-page <number>', `${PER_PAGE.join(', ')} (default: ${PAGE_DEFAULTS.perPage})`),
  new Option('--book', "add a title page, and keep a printer's rules"),
  new Option('--cover <file>', "write the book's cover to this PDF").implies({ book: true }),
  new Option('--author <text>', "on a book's title page and cover"),
  choice('--stock <colour>', "the book's paper, for the width of its spine", STOCKS),
  millimetres(
    '--gutter <mm>',
    `for a book: more margin at the bound edge (default: ${PAGE_DEFAULTS.gutter})`,
  ),
  millimetres('--wall <mm>', "the line's width (default: to suit each maze)"),
  new Option('--black', 'no colour or grey at all'),
  new Option('--marks <list>', `at the start and the doors: ${MARKS.join(', ')}`),
  new Option('--answers <place>', 'back (the default), none, or a PDF file of their own'),
  new Option('--site <url>', 'where the QR codes lead; with none there are no codes'),
  new Option('--no-qr', 'leave out the QR codes'),
  new Option('--no-name-line', 'leave out the line for name and date'),
  new Option('--title <text>', `on every page (default: ${PAGE_DEFAULTS.title})`),
  new Option(
    '--caption <text>',
    `beside each number; may hold ${MAZE_BLANKS.map((name) => `{${name}}`).join(', ')}`,
  ),
  new Option(
    '--labels <words>',
    `as name=Nombre,date=Fecha or a JSON file, for ${LABEL_NAMES.join(', ')}`,
  ).argParser((text, earlier?: string[]) => [...(earlier ?? []), text]),
].map((option) =>
  option.helpGroup('Worksheets, with --format pdf (--tiling and --shape may then be lists):'),
);

export function refusePdfOptions(order: object): void {
  const values: Record<string, unknown> = { ...order };
  // A --no- flag is true unless it is given.
  const isGiven = (option: Option): boolean =>
    values[option.attributeName()] !== (option.negate ? true : undefined);
  // --site is let through: only a PDF has links, so other formats lose nothing by ignoring it.
  const shared = ['site', ...('text' in order ? ['font'] : [])];
  const stray = PDF_OPTIONS.find((option) => !shared.includes(option.name()) && isGiven(option));
  if (stray) throw new UsageError(`--${stray.name()} goes with --format pdf.`);
}

/** `maze` holds the options as they were typed, if the order is for mazes of cells. */
export async function writePdf(order: Order & PdfFlags, maze?: GivenMazeOptions): Promise<void> {
  const { out, answers = 'back', cover } = order;
  const path = isFolder(out) ? join(out, 'worksheets.pdf') : out;
  const place =
    (['back', 'none'] as const).find((name) => name === answers.toLowerCase()) ?? 'apart';
  if (place === 'apart' && (!/\.pdf$/i.test(answers) || resolve(answers) === resolve(path))) {
    throw new UsageError(
      '--answers is back, none, or the name of another PDF file, such as answers.pdf.',
    );
  }
  if (
    cover &&
    (!/\.pdf$/i.test(cover) || [path, answers].some((other) => resolve(other) === resolve(cover)))
  ) {
    throw new UsageError('--cover is the name of another PDF file, such as cover.pdf.');
  }
  const cells = cellsOf(order, maze, await readNames(order));
  const isToOrder =
    !cells && !order.link && order.level === undefined && order.lastLevel === undefined;
  const options: WorksheetOptions = {
    ...order,
    cells,
    links: order.link,
    custom: isToOrder ? order : undefined,
    site: order.qr ? order.site : undefined,
    answers: place,
    marks: checkList('marks', listOf(order.marks ?? 'arrows'), MARKS),
    labels: await readLabels(order.labels),
  };

  const { bookletOf, writeWorksheets } = await import('#formats/print/worksheets.ts');
  trace('loaded the PDF library');
  const booklet = bookletOf(options, await fontsOf(order.font));
  for (const output of [path, place === 'apart' ? answers : STDIO, cover ?? STDIO])
    refuseInputAsOutput(output);
  const written = await writeWorksheets(booklet, progressOf('Drawing the worksheets'));
  await writeOutput(path, written.pdf);
  if (written.answers) await writeOutput(answers, written.answers);
  if (cover && written.cover) await writeOutput(cover, written.cover);
  if (cells?.names)
    say(`Made sheets for ${formatCount(cells.names.length, 'name')}: ${cells.names.join(', ')}.`);
  written.notes.forEach(say);
  if (path !== STDIO) say(`Wrote ${path}.`);
  if (written.answers) say(`Wrote ${answers}.`);
  if (written.cover) say(cover ? `Wrote ${cover}.` : 'For its cover, add --cover cover.pdf.');
  if (order.qr && !order.site)
    say('For QR codes that play the mazes, give the address of the site with --site.');
}

const listOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

function cellsOf(
  { shapesFrom, nameStyle }: PdfFlags,
  maze?: GivenMazeOptions,
  names?: readonly string[],
): CellWishes | undefined {
  if (!maze && !names) return undefined;
  const { tiling = 'square', shape = 'rectangle', ...others } = maze ?? {};
  return {
    ...(others as Partial<CellWishes>),
    looks: checkList('tiling', listOf(String(tiling)), LOOKS),
    shapes: checkList('shape', listOf(String(shape)), MAZE_SHAPES),
    shapesFrom,
    names,
    nameStyle,
  };
}
