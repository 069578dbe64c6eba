/** What each npm script does, once scripts/launch.js has Node and the packages ready. */
import { join } from 'node:path';
import { runProgram } from '#cli/program.ts';
import { serveCommand } from '#cli/serve.ts';
import { migrate, OFFLINE_SETTINGS } from '#cli/wrangler.ts';
import { buildAll, buildSite } from './build.ts';
import { deployCommand } from './deploy.ts';
import { ROOT } from '#cli/package-root.js';
import { exitOnFailure, run } from '#cli/setup/process.js';
import { tool } from './tools.ts';

async function browserTests(args: string[]): Promise<void> {
  const { ensureBrowser, HEADLESS_SHELL } = await import('./browser.ts');
  await ensureBrowser(HEADLESS_SHELL);
  await buildAll();
  await tool('playwright', ['test', ...args], '@playwright/test');
}

async function otherChecks(): Promise<void> {
  await tool('prettier', ['--check', '.']);
  await tool('stylelint', ['src/**/*.{css,svelte,astro}']);
  await tool('astro', ['check', '--minimumFailingSeverity', 'warning']);
  await tool('svelte-check', ['--fail-on-warnings', '--tsconfig', 'tsconfig.json']);
  await tool('tsc', ['--project', 'functions'], 'typescript');
  await tool('tsc', ['--project', 'src/engine'], 'typescript');
  await tool('tsc', ['--project', 'src/offline'], 'typescript');
  await tool('depcruise', ['src', 'functions'], 'dependency-cruiser');
  await tool('knip', []);
}

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  start: (args) => runProgram(serveCommand(buildSite).name('npm start --'), args),
  async dev(args) {
    await migrate(join(ROOT, 'wrangler.toml'));
    await tool('astro', ['dev', ...args]);
  },
  build: buildAll,
  deploy: (args) => runProgram(deployCommand(buildSite), args),
  docs: () => tool('typedoc', []),
  async test() {
    await tool('vitest', ['run']);
    await browserTests([]);
  },
  'test:unit': (args) => tool('vitest', ['run', ...args]),
  'test:browser': browserTests,
  async 'test:engines'(args) {
    const { ensureEngines } = await import('./browser.ts');
    await ensureEngines();
    await buildSite();
    await tool('playwright', ['test', '--config', 'tests/engines', ...args], '@playwright/test');
  },
  async check() {
    await tool('astro', ['sync']);
    // The linter takes about as long as all the rest.
    await Promise.all([tool('eslint', ['--max-warnings', '0', '.']), otherChecks()]);
  },
  format: () => tool('prettier', ['--write', '--log-level', 'warn', '.']),
  bench: (args) => run(process.execPath, ['bench/main.ts', ...args]),
};

Object.assign(process.env, OFFLINE_SETTINGS, {
  ASTRO_TELEMETRY_DISABLED: '1',
  // The tools start many times, and wrangler alone is megabytes of script to compile.
  NODE_COMPILE_CACHE: join(ROOT, 'node_modules/.cache/node'),
});
const [task, ...args] = process.argv.slice(2);
await exitOnFailure(async () => {
  if (!Object.hasOwn(TASKS, task))
    throw new Error(`The tasks are ${Object.keys(TASKS).join(', ')}.`);
  await TASKS[task](args);
});
