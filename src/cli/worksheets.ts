/** `generate --format pdf`. */
import { join } from 'node:path';
import { Option } from 'commander';
import {
  PAPERS,
  PER_PAGE,
  WORKSHEET_DEFAULTS,
  type WorksheetOptions,
} from '../formats/write/worksheets/options.ts';
import { isFolder, STDIO, writeOutput } from './files.ts';
import { choice, number } from './flags.ts';
import type { Order } from './generate-options.ts';
import { UsageError } from './program.ts';
import { progressOf, say, trace } from './terminal.ts';

/** Where `serve` listens unless it is told otherwise. */
const LOCAL_SITE = 'http://127.0.0.1:8787';

type PdfFlags = Partial<Omit<WorksheetOptions, 'custom' | 'given'>>;

export const PDF_OPTIONS = [
  new Option('--site <url>', `where the QR codes lead (default: ${LOCAL_SITE})`),
  new Option('--title <text>', `on every page (default: ${WORKSHEET_DEFAULTS.title})`),
  choice('--paper <size>', `${WORKSHEET_DEFAULTS.paper} unless given`, PAPERS),
  number('--per-page <number>', `${PER_PAGE.join(', ')} (default: ${WORKSHEET_DEFAULTS.perPage})`),
  number('--last-level <number>', 'rise evenly from --level to this level'),
].map((option) => option.helpGroup('Worksheets, with --format pdf:'));

export function refusePdfOptions(order: Order): void {
  // --site is let through: only a PDF has links, so other formats lose nothing by ignoring it.
  const stray = PDF_OPTIONS.find(
    (option) => option.name() !== 'site' && option.attributeName() in order,
  );
  if (stray) throw new UsageError(`--${stray.name()} goes with --format pdf.`);
}

export async function writePdf(order: Order & PdfFlags): Promise<void> {
  const { site = LOCAL_SITE, level, lastLevel, out } = order;
  const custom = level === undefined && lastLevel === undefined ? order : undefined;
  const { writeWorksheets } = await import('../formats/write/worksheets/pdf.ts');
  trace('loaded the PDF library');
  const onProgress = progressOf('Drawing the worksheets');
  const pdf = await writeWorksheets({ ...order, site, custom }, { onProgress });
  const path = isFolder(out) ? join(out, 'worksheets.pdf') : out;
  await writeOutput(path, pdf);
  if (path !== STDIO) say(`Wrote ${path}.`);
  if (!order.site)
    say(`The QR codes lead to ${site}. For phones, give a public address with --site.`);
}
