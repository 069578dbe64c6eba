/** What pages.spec.ts can't reach by an address, and what axe can't see. */
import { recordRun } from '../support/bot.ts';
import { violationsOn } from './axe.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { gauge, practise, saveRecord, solveLevel, startDaily, tap } from './labyrinth.ts';

const expectClean = async (page) => expect(await violationsOn(page)).toEqual([]);

async function expectCleanDialog(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('navigation').getByRole('button', { name: item }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectClean(page);
  await page.keyboard.press('Escape');
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, reducedMotion: 'reduce' });

    test('axe finds nothing on the way from a level to its record, its replay and its erasure', async ({
      page,
      baseURL,
    }) => {
      await startDaily(page);
      await solveLevel(page, 1, 'daily');
      await expectClean(page);
      await expectCleanDialog(page, 'Options', 'Settings');
      await button(page, 'End game').click();
      await expectClean(page);
      await saveRecord(page, 'Checked');
      await expectClean(page);
      await page.goto(`/runs/${(await recordRun(baseURL, 'Watched')).id}`);
      await expect(button(page, 'Play')).toBeEnabled();
      await expectClean(page);
      await page.goto('/player/');
      await button(page, 'Erase everything').click();
      await expectClean(page);
    });

    test("axe finds nothing in Pawnfall's dialogs", async ({ page }) => {
      await page.goto('/pawnfall/?layout=11&seed=abc');
      await expect(gauge(page, 'par')).toHaveText(/\d/);
      await expectCleanDialog(page, 'Game', 'New layout');
      await expectCleanDialog(page, 'Options', 'Share layout');
      await expectCleanDialog(page, 'Options', 'Personal bests');
      await page.setViewportSize({ width: 360, height: 640 });
      await button(page, 'Reserve').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectClean(page);
    });
  });
}

test.describe('at 200% zoom with forced colours', () => {
  test.use({
    viewport: { width: 640, height: 400 },
    deviceScaleFactor: 2,
    forcedColors: 'active',
    reducedMotion: 'reduce',
  });

  const PAGES = [
    '/',
    '/labyrinth/?level=3&seed=abc',
    '/labyrinth/workshop/?seed=abc&edit',
    '/records/?board=week',
    '/player/',
    '/pawnfall/',
    '/guess/',
    '/ball/',
    '/developers/',
  ];
  for (const path of PAGES) {
    test(`Tab goes through ${path}, and the focus is always marked and in view`, async ({
      page,
    }) => {
      await page.goto(path, { waitUntil: 'networkidle' });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
      const stops = [];
      for (let presses = 0; presses < 60; presses++) {
        await page.keyboard.press('Tab');
        const stop = await page.evaluate(() => {
          const focused = document.activeElement;
          if (focused === document.body) return undefined;
          const { top, bottom, left, right } = focused.getBoundingClientRect();
          const marked = [
            focused,
            focused.parentElement,
            ...focused.children,
            focused.nextElementSibling,
          ].filter(Boolean);
          return {
            html: focused.outerHTML.slice(0, 120),
            // A date field's button draws its own mark, which no script can see.
            isMarked:
              focused.type === 'date' ||
              marked.some((element) => getComputedStyle(element).outlineStyle !== 'none'),
            isInView: bottom > 0 && top < innerHeight && right > 0 && left < innerWidth,
          };
        });
        if (stop) stops.push(stop);
      }
      expect(new Set(stops.map(({ html }) => html)).size).toBeGreaterThan(4);
      expect(stops.filter(({ isMarked, isInView }) => !isMarked || !isInView)).toEqual([]);
    });
  }

  test('a pressed button differs from the others', async ({ page }) => {
    await page.goto('/records/');
    const look = (name) =>
      button(page, name).evaluate((element) => getComputedStyle(element).backgroundColor);
    await expect(heading(page, 'The best players')).toBeVisible();
    expect(await look('People')).not.toBe(await look('Bots'));
  });
});

test('start, door, pawn, trail and route differ in shape, and not by colour alone', async ({
  page,
}) => {
  await practise(page, 1, 'abc');
  await tap(page, 'RRRR');
  await button(page, 'Solution').click();
  const shapeOf = (name) =>
    page
      .locator(`.board .${name}`)
      .first()
      .evaluate((mark) => {
        const { fill, strokeWidth } = getComputedStyle(mark);
        return {
          isLine: fill === 'none',
          width: parseFloat(strokeWidth),
          strokes: mark.getAttribute('d')?.replace(/[^a-z]/gi, ''),
          parts: [...mark.children].map(({ tagName }) => tagName),
        };
      });
  // A ring of two arcs, and a solid arch on two posts.
  expect(await shapeOf('start')).toMatchObject({ isLine: true, strokes: 'Maaz' });
  expect(await shapeOf('doors')).toMatchObject({ isLine: false, strokes: 'MvavzMvavz' });
  expect(await shapeOf('pawn')).toMatchObject({ parts: ['circle', 'path'] });
  const [trail, route] = [await shapeOf('trail'), await shapeOf('route')];
  expect([trail.isLine, route.isLine]).toEqual([true, true]);
  expect(trail.width).toBeGreaterThan(2 * route.width);
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 3 });

  test('a level is drawn in vectors, and a canvas has every device pixel', async ({ page }) => {
    await page.goto('/labyrinth/?level=10&seed=abc');
    await expect(page.locator('.board svg path.walls')).toBeVisible();
    await page.goto('/labyrinth/workshop/?seed=abc&edit');
    const canvas = page.getByRole('application').locator('canvas').first();
    await expect
      .poll(() => canvas.evaluate((element) => element.width / element.clientWidth))
      .toBeCloseTo(3, 1);
  });
});

test('the focus goes back to the button that opened a dialog, however it is shut', async ({
  page,
}) => {
  await page.goto('/labyrinth/');
  for (const shut of [
    () => page.keyboard.press('Escape'),
    () => button(page, 'Close').click(),
    () => page.mouse.click(5, 400),
  ]) {
    await button(page, 'Open game').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await shut();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, 'Open game')).toBeFocused();
  }
});
