/** `npm run bench` runs every suite, and `npm run bench -- levels` one. The output is Markdown. */
import { globSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';

interface Suite {
  run: () => void | Promise<void>;
}

const suites = globSync('suites/*.ts', { cwd: import.meta.dirname }).map((file) =>
  basename(file, '.ts'),
);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites.sort();
if (!chosen.every((name) => suites.includes(name))) {
  console.error(`The suites are ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of chosen) await ((await import(`./suites/${name}.ts`)) as Suite).run();
