import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '#cli/package-root.js';
import { run, runToStderr } from '#cli/setup/process.js';

function scriptOf(command: string, packageName: string): string {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/** Runs an installed package's command with this Node, and with no shell in between. */
export function tool(command: string, args: string[], packageName = command): Promise<void> {
  return run(process.execPath, [scriptOf(command, packageName), ...args]);
}

/** The same, with its output on standard error. */
export function toolToStderr(
  command: string,
  args: string[],
  packageName = command,
): Promise<void> {
  return runToStderr(process.execPath, [scriptOf(command, packageName), ...args]);
}
