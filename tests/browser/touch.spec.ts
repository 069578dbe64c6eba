import { button, expect, heading, PHONE, test } from './fixtures.ts';
import { expectSteps, gauge, newGame, practise } from './labyrinth.ts';

test.use(PHONE);

const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const PAD = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };

/** Draws a finger over the board, through points given in tiles. */
async function stroke(page, tiles) {
  const points = await page
    .locator('.board svg[role=img]')
    .evaluate(
      (svg, path) =>
        path
          .map(([x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()))
          .map(({ x, y }) => ({ x, y })),
      tiles,
    );
  const session = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: index ? 'touchMove' : 'touchStart',
      touchPoints: [point],
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a ranked level is played by dragging the pawn along the corridor', async ({ page }) => {
  const { start, route } = await newGame(page);
  const tiles = [[start.x, start.y]];
  for (const move of route)
    tiles.push(tiles.at(-1).map((value, axis) => value + OFFSETS[move][axis]));
  await stroke(page, tiles);
  await expect(page.getByText('Perfect route')).toBeVisible();
  await expect(button(page, 'Next level')).toBeInViewport({ ratio: 1 });
});

test('a level is played on the pad', async ({ page }) => {
  const { route } = await practise(page, 1, 'abc');
  for (const move of route) await button(page, PAD[move]).tap();
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
});

test('a swipe runs to the next junction, and a downward one does not reload', async ({ page }) => {
  await practise(page, 1, 'abc');
  await stroke(page, [
    [4, 6],
    [6, 6],
    [8, 6],
  ]);
  await expectSteps(page, 6);
  await stroke(page, [
    [3, 4],
    [3, 7],
    [3, 10],
  ]);
  await expectSteps(page, 8);
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
  await expect(page.locator('.board')).toHaveCSS('touch-action', 'none');
});

for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
  test(`level 10 fits ${viewport.width} x ${viewport.height} whole, and zooms in`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await practise(page, 10, 'abc');
    const parts = [
      page.locator('.board'),
      ...['level', 'clock', 'steps'].map((name) => gauge(page, name)),
      button(page, 'Down'),
      button(page, 'End game'),
    ];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);

    const pawn = page.locator('.board .pawn');
    const { width } = await pawn.boundingBox();
    await button(page, 'Zoom').tap();
    await expect.poll(async () => (await pawn.boundingBox()).width).toBeGreaterThan(2 * width);
    await expect(pawn).toBeInViewport({ ratio: 1 });
  });
}
