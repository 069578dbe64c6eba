/** Chromium, with what Safari 15.4 lacks taken out of its scripts and styles. */
import { button, expect, heading, PHONE, test } from './fixtures.ts';
import { newGame, solveLevel } from './labyrinth.ts';

function removeNewerScript() {
  for (const list of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)])
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
      Reflect.deleteProperty(list, name);
  delete String.prototype.isWellFormed;
  delete URL.canParse;
  delete AbortSignal.timeout;
  delete Object.groupBy;
  delete Promise.withResolvers;
  delete globalThis.OffscreenCanvas;
  const { supports } = CSS;
  CSS.supports = (...feature) => !/container/.test(feature[0]) && supports(...feature);
}

/** A word that the browser doesn't know makes it drop the declaration, as an older one would. */
async function removeFromStyles(page, words) {
  await page.route(/\/($|\?)|\.css$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replace(/<meta http-equiv="content-security-policy"[^>]*>/, '')
      .replace(words, '$&x');
    await route.fulfill({ response, body });
  });
}

test.use(PHONE);

test('without what Safari 15.4 lacks, a board has the same size and a ranked game plays', async ({
  page,
}) => {
  const BOARDS = { '/labyrinth/?level=3&seed=abc': '.board', '/pawnfall/': '.squares' };
  const measure = async (path) => {
    await page.goto(path, { waitUntil: 'networkidle' });
    const { width, height } = await page.locator(BOARDS[path]).first().boundingBox();
    return [width, height].map(Math.round);
  };
  const sizes = {};
  for (const path in BOARDS) sizes[path] = await measure(path);

  await page.addInitScript(removeNewerScript);
  await removeFromStyles(page, /container-type|\dcq[a-z]+|color-mix|light-dark(?=\()/g);
  for (const path in BOARDS) expect(await measure(path), path).toEqual(sizes[path]);
  await newGame(page);
  await solveLevel(page, 1);
  await button(page, 'End game').click();
  await expect(button(page, 'Save record')).toBeVisible();
  await expect(page.getByText('This browser is too old')).toBeHidden();
});

test('a web worker with no canvas of its own still reads a picture', async ({ page, request }) => {
  await page.route(/\.worker-.*\.js$/, async (route) => {
    const response = await route.fetch();
    const body = `${await response.text()};delete globalThis.OffscreenCanvas`;
    await route.fulfill({ response, body });
  });
  const buffer = await (await request.get('/api/v1/schemas/1.png?seed=abc')).body();
  await page.goto('/labyrinth/?open');
  const file = { name: 'maze.png', mimeType: 'image/png', buffer };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(page.getByRole('dialog')).toContainText('11 × 11 tiles');
  expect(await page.workers()[0].evaluate(() => typeof OffscreenCanvas)).toBe('undefined');
});

test('an older browser is told so, with no script', async ({ page }) => {
  await removeFromStyles(page, /oklch/g);
  await page.goto('/help/');
  await expect(page.getByText('This browser is too old')).toBeInViewport();
  await expect(heading(page, 'The score')).toBeVisible();
});
