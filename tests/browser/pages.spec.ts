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
  '/labyrinth/maze/?custom&width=101&height=75&seed=abc',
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

/** The controls that a finger would find under 44 pixels. A box to tick counts with its label. */
const smallControls = (page) =>
  page
    .locator('button, .button, summary, select, input, [role=button], [role=tab], nav a')
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const isBigEnough = (target) => {
          const { width, height } = target.getBoundingClientRect();
          return Math.min(width, height) >= 43.5;
        };
        if (!control.checkVisibility({ visibilityProperty: true })) return [];
        // Eight squares must fit across the screen, and a screen reader needs no finger.
        if (control.closest('.squares, .visually-hidden')) return [];
        if ([control, ...(control.labels ?? [])].some(isBigEnough)) return [];
        const { width, height } = control.getBoundingClientRect();
        const name = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent.trim();
        return `${control.localName} "${name}": ${Math.round(width)} x ${Math.round(height)}`;
      }),
    );

for (const [colorScheme, width] of [
  ['light', 360],
  ['dark', 1440],
]) {
  test.describe(`${colorScheme} at ${width} pixels`, () => {
    const hasTouch = width === 360;
    test.use({ colorScheme, hasTouch, viewport: { width, height: 800 }, reducedMotion: 'reduce' });

    for (const path of PAGES) {
      test(`${path} fits the width and a finger, and axe finds nothing`, async ({ page }) => {
        await page.goto(path, { waitUntil: 'networkidle' });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        if (hasTouch) expect(await smallControls(page)).toEqual([]);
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
    // A fragment with a value in it is data for the page.
    const anchor = new URL(link).hash.slice(1);
    if (anchor && !anchor.includes('='))
      expect(await response.text(), link).toContain(`id="${anchor}"`);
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
