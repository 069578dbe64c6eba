import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { DIVISIONS } from '#functions/shared/vocabulary.ts';
import { dataFolder, DEFAULT_DATA_FOLDER, prepareDataFolder } from '../data-folder.ts';
import { UsageError } from '../program.ts';
import { ensureWrangler } from '../setup/wrangler-install.ts';
import { backUp, restore } from './backup.ts';
import { hide, list, move, type ChangeOptions } from './moderate.ts';
import { filterOf, parseCount, selectionOf, withFilters, type FilterOptions } from './selection.ts';
import { Store } from './store.ts';

interface DatabaseChoice {
  data?: string;
  remote?: true;
}

type ChangeFlags = ChangeOptions & FilterOptions;

const DEFAULT_LIST_LENGTH = 50;
const DRY_RUN = ['--dry-run', 'say what would change, and change nothing'] as const;

/** Prints the text that `work` gives. */
async function withStore(
  { data, remote }: DatabaseChoice,
  work: (store: Store) => Promise<string>,
  { mayBeNew = false } = {},
): Promise<void> {
  const folder = remote ? mkdtempSync(join(tmpdir(), 'labyrinth-arcade-')) : dataFolder(data);
  try {
    if (!remote && !mayBeNew && !existsSync(join(folder, '.wrangler'))) {
      throw new Error(
        `There is no database in ${folder}. Name its folder with --data, or use --remote.`,
      );
    }
    await ensureWrangler();
    console.log(
      await work(new Store(prepareDataFolder(folder, 'wrangler.admin.json'), Boolean(remote))),
    );
  } finally {
    if (remote) rmSync(folder, { recursive: true, force: true });
  }
}

export function adminCommand(): Command {
  const admin = new Command('admin')
    .description('Moderate, back up and restore the records.')
    .option('--data <folder>', `a local database (default: ${DEFAULT_DATA_FOLDER})`)
    .addOption(
      new Option('--remote', 'the deployed database, with your wrangler login').conflicts('data'),
    );

  withFilters(admin.command('list'))
    .description('List records, the highest score first.')
    .option('--limit <number>', 'how many to show', parseCount, DEFAULT_LIST_LENGTH)
    .action(({ limit, ...filters }: { limit: number } & FilterOptions) => {
      const filter = filterOf(filters);
      return withStore(admin.opts(), (store) => list(store, filter, limit));
    });
  const hiding = {
    hide: 'Take runs off the boards, and close their replays.',
    unhide: 'Put hidden runs back.',
  };
  for (const [name, description] of Object.entries(hiding)) {
    withFilters(admin.command(name))
      .description(description)
      .argument('[ids...]', "runs' ids or the addresses of their replays, in place of filters")
      .option('--player', 'and every other run of their players')
      .option(...DRY_RUN)
      .action((ids: string[], { player, dryRun, ...filters }: ChangeFlags) => {
        const selection = selectionOf(ids, filters);
        return withStore(admin.opts(), (store) =>
          hide(store, selection, name === 'hide', { player, dryRun }),
        );
      });
  }
  withFilters(admin.command('move'))
    .description('Move records to the other division.')
    .usage('[options] [ids...] <division>')
    .argument('<words...>')
    .option(...DRY_RUN)
    .action((words: string[], { dryRun, ...filters }: ChangeFlags) => {
      const division = DIVISIONS.find((name) => name === words.at(-1));
      if (!division) throw new UsageError(`End with the division, one of ${DIVISIONS.join(', ')}.`);
      const selection = selectionOf(words.slice(0, -1), filters);
      return withStore(admin.opts(), (store) => move(store, selection, division, { dryRun }));
    });
  admin
    .command('backup <file>')
    .description('Write the whole database to a new SQL file.')
    .action((file: string) => withStore(admin.opts(), (store) => backUp(store, resolve(file))));
  admin
    .command('restore <file>')
    .description('Fill a database that has no runs from a backup.')
    .action((file: string) =>
      withStore(admin.opts(), (store) => restore(store, resolve(file)), { mayBeNew: true }),
    );
  return admin;
}
