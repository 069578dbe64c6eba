/**
 * npm runs this after it has installed the packages, and before it packs. An install from a git
 * URL gets its build here. It never installs: the launcher's own `npm ci` runs it too.
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureNode } from '../src/cli/setup/node.js';
import { INSTALLING } from './packages.js';
import { ROOT } from '../src/cli/package-root.js';
import { exitOnFailure, run } from '../src/cli/setup/process.js';

const hasTools = existsSync(join(ROOT, 'node_modules/astro'));
if (hasTools && !process.env[INSTALLING]) {
  await exitOnFailure(async () => run(await ensureNode(), ['scripts/tasks.ts', 'build']));
}
