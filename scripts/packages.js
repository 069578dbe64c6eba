import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../src/cli/package-root.js';
import { npm } from '../src/cli/setup/process.js';

/** Set around `npm ci`, so that `prepare` leaves the build to the task that wants one. */
export const INSTALLING = 'LABYRINTH_ARCADE_INSTALLING';

/**
 * Installs a folder's packages unless they were last installed from this very lockfile.
 * @param {string} folder
 * @param {string[]} flags For `npm ci`.
 * @returns {Promise<void>}
 */
export async function ensurePackages(folder = ROOT, flags = ['--include=dev']) {
  const stamp = join(folder, 'node_modules/.lockfile-hash');
  const lockfile = readFileSync(join(folder, 'package-lock.json'));
  const hash = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  console.error('Installing packages.');
  await npm(['ci', ...flags], { [INSTALLING]: 'true' });
  writeFileSync(stamp, hash);
}
