import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { say, trace } from './terminal.ts';
import { wranglerProgram } from './setup/wrangler-install.ts';

export const OFFLINE_SETTINGS = {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  // Otherwise wrangler serves a database explorer with no login, and traces every request.
  X_LOCAL_EXPLORER: 'false',
  X_LOCAL_OBSERVABILITY: 'false',
};

export interface Wrangler {
  process: ChildProcess;
  /** Everything it has printed, up to a limit. */
  output: () => string;
  /** Settles with its exit status once it has ended. */
  ended: Promise<number | null>;
}

const KEPT_OUTPUT_LENGTH = 20_000;

/** With no standard input wrangler asks no questions. */
export function startWrangler(args: string[], config: string): Wrangler {
  const [node, script] = wranglerProgram();
  trace(`wrangler ${args.slice(0, 3).join(' ')}, with ${config}`);
  const child = spawn(node, [script, ...args, '--config', config], {
    cwd: dirname(config),
    env: { ...process.env, ...OFFLINE_SETTINGS },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT_LENGTH);
    });
  }
  const ended = once(child, 'close').then(() => child.exitCode);
  return { process: child, output: () => output, ended };
}

/** Brings the local database beside a configuration file up to date. */
export async function migrate(config: string): Promise<void> {
  const wrangler = startWrangler(['d1', 'migrations', 'apply', 'DB', '--local'], config);
  if ((await wrangler.ended) === 0) return;
  throw new Error(
    `The database in ${dirname(config)} could not be migrated.\n${wrangler.output()}`,
  );
}

/** It runs on wrangler's Node, since Node 20 has no SQLite. */
const SCRUB_SCRIPT = `
const { DatabaseSync } = require('node:sqlite');
for (const file of require('node:fs').globSync('.wrangler/state/*/{d1,do}/*/*.sqlite')) {
  const database = new DatabaseSync(file);
  database.exec('vacuum; pragma wal_checkpoint(truncate)');
  database.close();
}`;

/**
 * SQLite leaves what was erased in its free pages and its log, and a Worker may not ask for more.
 * So the files of a data folder are written anew, while no server has them open.
 */
export function scrubErased(folder: string): void {
  const [node] = wranglerProgram();
  const args = ['--no-warnings', '--input-type=commonjs', '--eval', SCRUB_SCRIPT];
  const { status, stderr } = spawnSync(node, args, { cwd: folder, encoding: 'utf8' });
  if (status === 0) return;
  trace(stderr);
  say(
    `Warning: the files in ${folder} could not be compacted, so they may still hold erased names.`,
  );
}
