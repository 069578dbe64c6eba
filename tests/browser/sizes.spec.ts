import { gzipSync } from 'node:zlib';
import { button, expect, heading, test } from './fixtures.ts';

const BUDGETS = [
  ['/labyrinth/?play', 45_000, 'Give up level'],
  ['/labyrinth/?level=10&seed=abc', 45_000, 'Give up level'],
  ['/pawnfall/', 35_000, 'Hint'],
  ['/pawnfall/?layout=32&seed=abc', 35_000, 'Hint'],
  ['/guess/', 35_000, 'Play'],
  ['/ball/', 35_000],
];

for (const [path, budget, readyButton] of BUDGETS) {
  test(`${path} is ready to play within ${budget} bytes of gzipped JavaScript`, async ({
    page,
    context,
    request,
  }) => {
    const scripts = new Set();
    // The context sees a web worker's scripts too.
    context.on('request', (sent) => /\.js$/.test(sent.url()) && scripts.add(sent.url()));
    // What a timer fetches later is no part of the first load.
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.goto(path, { waitUntil: 'networkidle' });
    if (readyButton) await expect(button(page, readyButton)).toBeEnabled();
    const inline = await page.locator('script:not([src])').allTextContents();
    const files = await Promise.all(
      [...scripts].map(async (url) => (await request.get(url)).body()),
    );
    const bytes = [inline.join(''), ...files].reduce(
      (sum, script) => sum + gzipSync(script).length,
      0,
    );
    console.log(`${path}: ${bytes} bytes`);
    expect(files.length).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(budget);
  });
}

test.describe('with no JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const [path, title] of [
    ['/', 'Ten labyrinths'],
    ['/help/', 'The score'],
    ['/about/', 'What is stored'],
    ['/developers/', 'Examples'],
  ]) {
    test(`${path} can be read`, async ({ page }) => {
      await page.goto(path);
      await expect(heading(page, title).first()).toBeVisible();
    });
  }
});
