import { gzipSync } from 'node:zlib';
import { EVERY_KIND } from '../support/every-kind.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { api, joinByLink } from './rooms.ts';

const BUDGET = 100_000;

async function joinedRoom(page, request) {
  const settings = { pace: 'anytime', marks: 'mouse', mazes: [EVERY_KIND.stage] };
  await joinByLink(page, (await api(request, 'POST', '', undefined, settings)).code, 'Ada');
  await button(page, 'Start level 1').click();
  await expect(page.locator('.pair path').first()).toBeVisible();
}

const GAMES = [
  ['/labyrinth/?play', 'Give up level'],
  ['/labyrinth/?level=10&seed=abc', 'Give up level'],
  ['/labyrinth/expedition/stage/?world=vault&stage=6', 'Zoom'],
  ['/labyrinth/maze/?tiling=polar&level=6', 'Zoom'],
  [`/labyrinth/maze/${EVERY_KIND['learning quiz']}`, 'Zoom'],
  ['/labyrinth/maze/?custom&width=9&height=9&seed=abc', 'Zoom'],
  [`/embed/${EVERY_KIND.drawing}`, 'Zoom'],
  [`/labyrinth/maze/${EVERY_KIND.traced}`, 'Zoom'],
  ['/daily/', 'Start'],
  ['/labyrinth/sprint/', 'Start the clock'],
  [joinedRoom, 'Give up level'],
  ['/pawnfall/', 'Hint'],
  ['/pawnfall/?layout=32&seed=abc', 'Hint'],
  ['/guess/', 'Play'],
  ['/ball/'],
];

for (const [path, readyButton] of GAMES) {
  test(`${path.name ?? path} is ready to play within ${BUDGET} bytes of gzipped JavaScript`, async ({
    page,
    context,
    request,
  }) => {
    const scripts = new Set();
    // The context sees a web worker's scripts too.
    context.on('request', (sent) => /\.js$/.test(sent.url()) && scripts.add(sent.url()));
    await (path.name ? path(page, request) : page.goto(path, { waitUntil: 'networkidle' }));
    if (readyButton) await expect(button(page, readyButton)).toBeEnabled();
    const inline = await page.locator('script:not([src])').allTextContents();
    const files = await Promise.all(
      [...scripts].map(async (url) => (await request.get(url)).body()),
    );
    const bytes = [inline.join(''), ...files].reduce(
      (sum, script) => sum + gzipSync(script).length,
      0,
    );
    console.log(`${path.name ?? path}: ${bytes} bytes`);
    expect(files.length).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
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
