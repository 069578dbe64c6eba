import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './process.js';

const STAMP = join(ROOT, 'node_modules/.lockfile-hash');

/**
 * Installs the packages unless they were last installed from this very lockfile.
 * @returns {Promise<void>}
 */
export async function ensurePackages() {
  const lockfile = readFileSync(join(ROOT, 'package-lock.json'));
  const hash = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  console.error('Installing packages.');
  await npm(['ci', '--include=dev', '--no-audit', '--no-fund']);
  writeFileSync(STAMP, hash);
}
