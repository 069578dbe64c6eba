import { defineConfig } from '@playwright/test';

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  // One more than a small machine has cores, since a test often waits for its page or server.
  workers: 3,
  // No test is about speed, so the limits only have to catch a hang on a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      // As in a user's browser, Back brings a page back alive, with whatever it held.
      args: ['--disable-quic', '--disable-gpu', '--enable-bfcache'],
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
    },
    // One would fetch the whole site for each test. offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'command', testDir: 'tests/command' },
  ],
});
