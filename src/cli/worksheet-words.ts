/** The words that worksheets are given: a class list, and labels. */
import { InvalidArgumentError } from 'commander';
import type { NameColumn } from '#formats/write/worksheets/class-list.ts';
import { checkLabels, type Labels } from '#formats/write/worksheets/labels.ts';
import { readInput } from './files.ts';
import { UsageError } from './program.ts';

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
  const { classListText, readClassList } = await import('#formats/write/worksheets/class-list.ts');
  const list = readClassList(classListText(await readInput(names)), {
    column: namesColumn,
    firstNames,
  });
  if (list.column) return list.names;
  const columns = list.columns.map(({ number, title }) => `  ${number}: ${title}`).join('\n');
  throw new UsageError(
    `The class list has several columns. Choose one with --names-column, or give "all" if every entry is a name, or "lines" if every line is:\n${columns}`,
  );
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
