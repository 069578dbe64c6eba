import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './launcher/process.js';

/** Runs an installed package's command with this Node, and with no shell in between. */
export function tool(command: string, args: string[], packageName = command): Promise<void> {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return run(process.execPath, [
    join(folder, typeof bin === 'string' ? bin : bin[command]),
    ...args,
  ]);
}
