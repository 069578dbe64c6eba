import { cloudflareTest, readD1Migrations } from '@cloudflare/vitest-plugin';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const migrations = await readD1Migrations('migrations');

export default defineConfig({
  test: {
    // No test is about speed, so the limit only has to catch a hang on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Starting a worker for each file took longer than most files do. The set-up files clean up.
    isolate: false,
    projects: [
      {
        extends: true,
        plugins: [svelte()],
        test: {
          name: 'node',
          include: ['{src,scripts}/**/*.test.ts'],
          setupFiles: ['tests/support/clean-up.ts'],
        },
      },
      {
        extends: true,
        plugins: [
          cloudflareTest({
            main: 'functions/testing/worker.ts',
            wrangler: { configPath: 'wrangler.toml' },
            miniflare: { bindings: { MIGRATIONS: migrations } },
          }),
        ],
        test: {
          name: 'workerd',
          include: ['functions/**/*.test.ts', 'src/engine/**/golden.test.ts'],
          setupFiles: ['functions/testing/setup.ts'],
          // Its ES entry wraps CommonJS, which workerd can load only once it is bundled.
          deps: { optimizer: { ssr: { enabled: true, include: ['obscenity'] } } },
        },
      },
    ],
  },
});
