import { test as base } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROWS } from '../support/maze-files.ts';
import { temporaryFolder } from '../support/server.ts';

const ROOT = join(import.meta.dirname, '../..');
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
export const { version } = manifest;
export const MAZE = `${ROWS.join('\n')}\n`;

/** `cli` runs the built command in an empty `folder`. Its arguments are split at spaces. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    using folder = temporaryFolder();
    await use(folder.path);
  },
  cli: ({ folder }, use) =>
    use((line, input = MAZE) => {
      const args = [
        join(ROOT, manifest.bin['labyrinth-arcade']),
        ...line.split(' ').filter(Boolean),
      ];
      // Playwright sets this, and Node warns of it beside NO_COLOR.
      const env = { ...process.env, FORCE_COLOR: undefined };
      const done = spawnSync(process.execPath, args, { cwd: folder, env, input, encoding: 'utf8' });
      return { status: done.status, out: done.stdout, said: done.stderr };
    }),
});
