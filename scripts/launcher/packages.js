import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './process.js';

const STAMP = join(ROOT, 'node_modules/.lockfile-hash');
/** Set around `npm ci`, so that `prepare` leaves the build to the task that wants one. */
export const INSTALLING = 'LABYRINTH_ARCADE_INSTALLING';

/**
 * Installs the packages unless they were last installed from this very lockfile.
 * @returns {Promise<void>}
 */
export async function ensurePackages() {
  const lockfile = readFileSync(join(ROOT, 'package-lock.json'));
  const hash = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  console.error('Installing packages.');
  await npm(['ci', '--include=dev'], { [INSTALLING]: 'true' });
  writeFileSync(STAMP, hash);
}
