import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './launcher/process.js';
import { tool } from './tools.ts';

const INPUTS = [
  '{src,functions,public}/**',
  '{astro.config.mjs,svelte.config.js,wrangler.toml,package-lock.json}',
];
const STAMP = join(ROOT, 'dist/.source-hash');

function sourceHash(): string {
  // The folder counts too, because the built configuration holds absolute paths.
  const hash = createHash('sha256').update(ROOT);
  for (const file of globSync(INPUTS, { cwd: ROOT, exclude: ['**/*.test.ts'] }).sort()) {
    const path = join(ROOT, file);
    if (statSync(path).isFile()) hash.update(file).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** Skips a build that is current: building empties dist/, from which a server may be serving. */
export async function buildSite(): Promise<void> {
  const hash = sourceHash();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  console.error('Building the site.');
  await tool('astro', ['build']);
  writeFileSync(STAMP, hash);
}
