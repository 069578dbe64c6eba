/** Takes a logged-in wrangler from nothing to a live site. Every step is safe to repeat. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { prepareDataFolder } from '#cli/data-folder.ts';
import { ROOT } from '#cli/package-root.js';
import { tool } from './tools.ts';

/** wrangler may ask which account to use, so this keeps the terminal and takes only the answer. */
function databaseNames(config: string): string[] {
  const wrangler = join(ROOT, 'node_modules/wrangler/bin/wrangler.js');
  try {
    const output = execFileSync(
      process.execPath,
      [wrangler, 'd1', 'list', '--json', '--config', config],
      { encoding: 'utf8', stdio: ['inherit', 'pipe', 'inherit'] },
    );
    const databases = JSON.parse(output.slice(output.search(/^\[/m))) as { name: string }[];
    return databases.map(({ name }) => name);
  } catch (cause) {
    const advice =
      'Log in with "npx wrangler login". With several accounts, set CLOUDFLARE_ACCOUNT_ID.';
    throw new Error(`The account's databases could not be listed. ${advice}`, { cause });
  }
}

export function deployCommand(build: () => Promise<void>): Command {
  return new Command('npm run deploy --')
    .description('Build the site, create its database if need be, migrate it, and deploy.')
    .option('--dry-run', 'build and check the upload, with no account')
    .action(async ({ dryRun }: { dryRun?: true }) => {
      await build();
      // A copy of the configuration, since wrangler writes ids into the one it is given.
      const config = prepareDataFolder(join(ROOT, '.wrangler/deploy-config'));
      const wrangler = (...args: string[]): Promise<void> =>
        tool('wrangler', [...args, '--config', config]);
      if (dryRun) return wrangler('deploy', '--dry-run');

      const settings = JSON.parse(readFileSync(config, 'utf8')) as {
        d1_databases: { database_name: string }[];
      };
      const name = settings.d1_databases[0].database_name;
      if (!databaseNames(config).includes(name))
        await wrangler('d1', 'create', name, '--update-config=false');
      // First, because a deploy applies none. With no prompt, since declining one still exits with 0.
      await wrangler('d1', 'migrations', 'apply', 'DB', '--remote', '--force');
      await wrangler('deploy');
    });
}
