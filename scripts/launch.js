/**
 * Runs a task of scripts/tasks.ts from a fresh clone: finds a Node that is new enough and installs
 * the packages first. It is plain JavaScript with no dependencies, so that any Node can start it.
 */
import { join } from 'node:path';
import { ensureNode } from '../src/cli/setup/node.js';
import { ensurePackages } from './packages.js';
import { ROOT } from '../src/cli/package-root.js';
import { exitOnFailure, run, stopWithParent } from '../src/cli/setup/process.js';

stopWithParent();
await exitOnFailure(async () => {
  const node = await ensureNode();
  await ensurePackages();
  await run(node, [join(ROOT, 'scripts/tasks.ts'), ...process.argv.slice(2)]);
});
