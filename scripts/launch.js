/**
 * Runs a task of scripts/tasks.ts from a fresh clone: finds a Node that is new enough and installs
 * the packages first. It is plain JavaScript with no dependencies, so that any Node can start it.
 */
import { join } from 'node:path';
import { ensureNode } from './launcher/node.js';
import { ensurePackages } from './launcher/packages.js';
import { exitOnFailure, ROOT, run } from './launcher/process.js';

await exitOnFailure(async () => {
  const node = await ensureNode();
  await ensurePackages();
  await run(node, [join(ROOT, 'scripts/tasks.ts'), ...process.argv.slice(2)]);
});
