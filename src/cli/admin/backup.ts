/** A backup is D1's own SQL export, with a last line that shows it is whole. */
import {
  appendFileSync,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import type { Store } from './store.ts';

const LAST_LINE = '-- End of a Labyrinth Arcade backup.';

export async function backUp(store: Store, file: string): Promise<string> {
  if (existsSync(file)) throw new Error(`${file} exists. A backup never replaces a file.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  const partial = `${file}.partial`;
  try {
    await store.d1(['export'], ['--skip-confirmation', '--output', partial]);
    appendFileSync(partial, `\n${LAST_LINE}\n`);
    renameSync(partial, file);
    return `The backup is in ${file}.`;
  } finally {
    rmSync(partial, { force: true });
  }
}

async function* statementsOf(file: string): AsyncGenerator<string> {
  let last = '';
  const lines = createInterface({ input: createReadStream(file), crlfDelay: Infinity });
  for await (const text of lines) {
    // An editor may have added a byte order mark.
    const line = text.replace(/^\uFEFF/, '');
    if (line.trim() !== '') last = line.trim();
    // wrangler takes these words for a transaction even inside a string, such as a player's name.
    if (last !== LAST_LINE)
      yield `${line.replaceAll('BEGIN TRANSACTION', "BEGIN' || ' TRANSACTION")}\n`;
  }
  if (last !== LAST_LINE)
    throw new Error(`${file} is cut short, or is not a file that "admin backup" wrote.`);
}

/** Fills a database that has no runs, then migrates it, so a backup of any earlier release opens. */
export async function restore(store: Store, file: string): Promise<string> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Error(`There is no file ${file}.`);
  const tables = await store.tables();
  if (
    tables.includes('runs') &&
    (await store.query(['select id from runs limit 1']))[0].length > 0
  ) {
    throw new Error(
      'This database holds runs, which a restore would erase. Restore into an empty one.',
    );
  }
  const folder = mkdtempSync(join(tmpdir(), 'labyrinth-arcade-'));
  try {
    const script = join(folder, 'restore.sql');
    await pipeline(async function* () {
      // Serving or deploying has already made the tables, and the backup brings its own.
      for (const table of tables) yield `drop table "${table}";\n`;
      yield* statementsOf(file);
    }, createWriteStream(script));
    await store.d1(['execute'], ['--yes', '--file', script]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  await store.migrate();
  return `Restored from ${file}.`;
}
