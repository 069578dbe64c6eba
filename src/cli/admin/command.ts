import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { DIVISIONS, type Division } from '../../../functions/shared/vocabulary.ts';
import { dataFolder, DEFAULT_DATA_FOLDER, prepareDataFolder } from '../data-folder.ts';
import { ensureWrangler } from '../setup/wrangler-install.ts';
import { backUp, restore } from './backup.ts';
import { hide, move } from './moderate.ts';
import { Store } from './store.ts';

interface DatabaseChoice {
  data?: string;
  remote?: true;
}

/** An operator is likely to have the replay's address at hand, so that will do too. */
function parseId(text: string): string {
  const id = /(?:^|\/runs\/)([\da-f]{20})\/?$/.exec(text)?.[1];
  if (id) return id;
  throw new InvalidArgumentError("An id is the 20 letters and digits that end a replay's address.");
}

/** Prints the line that `work` gives. */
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
    console.log(await work(new Store(prepareDataFolder(folder), Boolean(remote))));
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
  const id = new Argument('<id>', "a run's id, or the address of its replay").argParser(parseId);

  const hiding = {
    hide: 'Take a run off the boards, and close its replay.',
    unhide: 'Put a hidden run back.',
  };
  for (const [name, description] of Object.entries(hiding)) {
    admin
      .command(name)
      .description(description)
      .addArgument(id)
      .option('--player', 'and every other run of its player')
      .action((run: string, { player = false }: { player?: boolean }) =>
        withStore(admin.opts(), (store) => hide(store, run, name === 'hide', player)),
      );
  }
  admin
    .command('move')
    .description('Move a record to the other division.')
    .addArgument(id)
    .addArgument(new Argument('<division>', 'where it belongs').choices(DIVISIONS))
    .action((run: string, division: Division) =>
      withStore(admin.opts(), (store) => move(store, run, division)),
    );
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
