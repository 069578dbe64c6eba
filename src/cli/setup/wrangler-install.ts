/**
 * wrangler is 200 MB and needs a newer Node than the other commands, so an installed package does
 * not depend on it. It fetches the pinned version, and a Node for it, when they are first needed.
 */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { cached } from './cache.js';
import { ensureNode } from './node.js';
import { npmInstall } from './process.js';
import { trace } from '../terminal.ts';

const VERSION = manifest.devDependencies.wrangler;
const SCRIPT = 'bin/wrangler.js';

let found: [node: string, script: string] | undefined;

/** The pinned version, if it is installed beside this package, as it is in a checkout. */
function nearbyScript(): string | undefined {
  const require = createRequire(import.meta.url);
  try {
    const file = require.resolve('wrangler/package.json');
    const { version } = require(file) as { version: string };
    return version === VERSION ? join(dirname(file), SCRIPT) : undefined;
  } catch {
    return undefined;
  }
}

export async function ensureWrangler(): Promise<void> {
  const node = await ensureNode();
  const script =
    nearbyScript() ??
    (await cached(`wrangler ${VERSION}`, async (folder) => {
      await npmInstall(folder, `wrangler@${VERSION}`);
      return join(folder, 'node_modules/wrangler', SCRIPT);
    }));
  found = [node, script];
  trace(`wrangler is ${found.join(' ')}`);
}

/** The Node and the script that run wrangler. */
export function wranglerProgram(): [node: string, script: string] {
  if (found) return found;
  const script = nearbyScript();
  if (script) return [process.execPath, script];
  throw new Error('wrangler is not installed.');
}
