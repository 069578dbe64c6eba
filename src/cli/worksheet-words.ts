/** The words that worksheets are given: a class list, labels, and fonts to set them in. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { NameColumn } from '#formats/read/class-list.ts';
import { checkLabels, type Labels } from '#formats/print/labels.ts';
import type { FontSource } from '#formats/script-fonts.ts';
import { readInput } from './files.ts';
import { ROOT } from './package-root.js';
import { UsageError } from './program.ts';
import { say } from './terminal.ts';

const MAX_FONT_BYTES = 64 * 1024 * 1024;

export interface NameFlags {
  names?: string;
  namesColumn?: NameColumn;
  firstNames?: boolean;
}

export function parseNameColumn(text: string): NameColumn {
  if (text === 'all' || text === 'lines') return text;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number from 1, "all" or "lines".');
}

export async function readNames({
  names,
  namesColumn,
  firstNames,
}: NameFlags): Promise<readonly string[] | undefined> {
  if (names === undefined) {
    if (namesColumn ?? firstNames)
      throw new UsageError('--names-column and --first-names go with --names.');
    return undefined;
  }
  const { LEFT_OUT, readClassList } = await import('#formats/read/class-list.ts');
  const { readTable } = await import('#formats/read/table.ts');
  const list = readClassList(await readTable(await readInput(names)), {
    column: namesColumn,
    firstNames,
  });
  if (list.column) {
    for (const { line, cells, leftOut } of list.rows) {
      if (leftOut) say(`Left out line ${line}, "${cells.join(', ')}". ${LEFT_OUT[leftOut]}.`);
    }
    const [first] = list.rows;
    if (list.columns.length > 1 && list.rows.length > 1 && !first.leftOut)
      say(`Took line ${first.line} for a pupil. If it is a heading, begin it with "# ".`);
    return list.names;
  }
  const columns = list.columns.map(({ number, title }) => `  ${number}: ${title}`).join('\n');
  throw new UsageError(
    `The class list has several columns. Choose one with --names-column, or give "all" if every entry is a name, or "lines" if every line is:\n${columns}`,
  );
}

/** The fonts of other scripts come with the built site. */
export async function fontsOf(ownPath?: string): Promise<FontSource> {
  const own = ownPath === undefined ? undefined : await readInput(ownPath, MAX_FONT_BYTES);
  if (own) (await import('#formats/fonts.ts')).openFont(own);
  return { own, read: (path) => readFile(join(ROOT, 'dist/client/fonts', path)) };
}

/** Each is a JSON file, or pairs such as `name=Nombre,date=Fecha`. A later label replaces an earlier. */
export async function readLabels(given: readonly string[] = []): Promise<Labels> {
  const sets = await Promise.all(
    given.map(async (each) => (each.includes('=') ? pairsOf(each) : jsonOf(each))),
  );
  return checkLabels(Object.fromEntries(sets.flat()));
}

type Pair = [string, unknown];

/** A label may hold commas, so only one before the next `name=` parts two pairs. */
function pairsOf(text: string): Pair[] {
  return text.split(/[,;]\s*(?=\w+\s*=)/).map((pair) => {
    const [name, ...rest] = pair.split('=');
    return [name.trim().toLowerCase(), rest.join('=')];
  });
}

async function jsonOf(path: string): Promise<Pair[]> {
  const text = new TextDecoder().decode(await readInput(path));
  try {
    return Object.entries(JSON.parse(text) as object);
  } catch {
    throw new UsageError(`${path} must hold labels as JSON, such as {"name": "Nombre"}.`);
  }
}
