import { violationsOn } from './axe.ts';
import { button, expect, heading, PHONE, test } from './fixtures.ts';

const PAGES = [
  '/',
  '/labyrinth/',
  '/labyrinth/?level=3&seed=abc',
  '/labyrinth/?daily',
  '/labyrinth/?practice',
  '/labyrinth/?open',
  '/solve/',
  '/labyrinth/?custom&width=101&height=75&seed=abc',
  '/labyrinth/maze/?tiling=polar&level=6&seed=abc',
  '/labyrinth/expedition/',
  '/labyrinth/expedition/stage/?world=vault&stage=6',
  '/daily/',
  '/labyrinth/sprint/',
  '/labyrinth/workshop/',
  '/labyrinth/algorithms/',
  '/labyrinth/algorithms/?view=solve&tiling=polar&step=40',
  '/labyrinth/workshop/?seed=abc&edit',
  '/labyrinth/workshop/?worksheets',
  '/learn/',
  '/rooms/',
  '/rooms/screen/',
  '/records/',
  '/records/?board=daily',
  '/player/',
  '/offline/',
  '/pawnfall/',
  '/guess/',
  '/ball/?height=10&ratio=0.75',
  '/help/',
  '/about/',
  '/developers/',
  '/no-such-page',
];

for (const [colorScheme, width] of [
  ['light', 360],
  ['dark', 1440],
]) {
  test.describe(`${colorScheme} at ${width} pixels`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 }, reducedMotion: 'reduce' });

    for (const path of PAGES) {
      test(`${path} fits the width, and axe finds nothing`, async ({ page }) => {
        await page.goto(path, { waitUntil: 'networkidle' });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        expect(await violationsOn(page)).toEqual([]);
      });
    }
  });
}

test('an unknown address gets the 404 page', async ({ page }) => {
  expect((await page.goto('/no/such/page')).status()).toBe(404);
  await expect(heading(page, 'A dead end')).toBeVisible();
});

test('a browser that navigates to the API gets the API', async ({ page }) => {
  expect((await page.goto('/api/v1/schemas/1.txt?seed=abc')).status()).toBe(200);
  await expect(page.locator('body')).toContainText('#S........#');
});

test('no link on any page is broken', async ({ page, request }) => {
  const links = new Set();
  for (const path of PAGES) {
    await page.goto(path);
    for (const link of await page
      .locator('a[href]:not([href^="data:"])')
      .evaluateAll((all) => all.map(({ href }) => href)))
      links.add(link);
  }
  expect(links.size).toBeGreaterThan(10);
  for (const link of links) {
    if (link.includes('no-such-page')) continue;
    const response = await request.get(link);
    expect(response.status(), link).toBe(200);
    const anchor = new URL(link).hash.slice(1);
    if (anchor) expect(await response.text(), link).toContain(`id="${anchor}"`);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  const GOALS = [
    '/labyrinth/',
    '/labyrinth/?daily',
    '/labyrinth/expedition/',
    '/labyrinth/sprint/',
    '/pawnfall/',
    '/guess/',
    '/ball/',
    '/daily/',
    '/learn/',
    '/rooms/',
    '/labyrinth/workshop/',
    '/labyrinth/workshop/?worksheets',
    '/solve/',
    '/records/',
  ];

  test('two taps lead from any page to every game, a room, making, solving and the records', async ({
    page,
  }) => {
    const menu = page.getByRole('navigation', { name: 'All pages' });
    // The projector's page has nobody to tap it.
    const paths = new Set(PAGES.map((path) => path.split('?')[0]));
    paths.delete('/rooms/screen/');
    for (const path of paths) {
      await page.goto(path);
      await page.locator('#site-menu summary').tap();
      const inView = await menu.getByRole('link').evaluateAll((links) =>
        links
          .filter((link) => {
            const { x, y, width, height } = link.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === link;
          })
          .map((link) => link.getAttribute('href')),
      );
      expect(inView, path).toEqual(expect.arrayContaining(GOALS));
    }
    await page.keyboard.press('Escape');
    await expect(menu).toBeHidden();
    await page.locator('#site-menu summary').press('Enter');
    await menu.getByRole('link', { name: 'Sprint' }).click();
    await expect(button(page, 'Start the clock')).toBeVisible();
  });
});

test('a frame whose sandbox stops the maze says what it needs', async ({ page, baseURL }) => {
  const frames = ['', 'allow-scripts', 'allow-scripts allow-same-origin'].map(
    (sandbox) => `<iframe sandbox="${sandbox}" src="${baseURL}/embed/?level=1&seed=abc"></iframe>`,
  );
  await page.goto('/robots.txt');
  await page.setContent(frames.join(''));
  const frame = (index) => page.locator('iframe').nth(index).contentFrame();
  for (const index of [0, 1]) await expect(frame(index).getByText('has not started')).toBeVisible();
  await expect(frame(2).locator('.board')).toBeAttached();
  await expect(frame(2).getByText('has not started')).toBeHidden();
});
