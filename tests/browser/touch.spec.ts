import { button, expect, heading, PHONE, test } from './fixtures.ts';
import { expectSteps, gauge, levelOn, newGame, practise, tap } from './labyrinth.ts';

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
    const maze = page.locator('.board svg[role=img]');
    const { width } = await maze.boundingBox();
    expect((await pawn.boundingBox()).width).toBeGreaterThanOrEqual(15);
    await button(page, 'Zoom').tap();
    await expect.poll(async () => (await maze.boundingBox()).width).toBeGreaterThan(2 * width);
    await expect(pawn).toBeInViewport({ ratio: 1 });
  });
}

test('with Zoom on, a level still begins whole', async ({ page }) => {
  await practise(page, 6, 'abc');
  await button(page, 'Zoom').tap();
  await expect(page.locator('.board.follows')).toBeVisible();
  await page.clock.setFixedTime(Date.now());
  await practise(page, 7, 'abc');
  await expect(button(page, 'Zoom')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.board:not(.follows)')).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 3000);
  await expect(page.locator('.board.follows')).toBeVisible();
});

test('on a tall phone level 10 begins whole, and is one tap from over half the height', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await practise(page, 10, 'abc');
  const maze = page.locator('.board svg[role=img]');
  expect((await maze.boundingBox()).width).toBeLessThan(390);
  await expect(maze.locator('.doors')).toBeInViewport({ ratio: 1 });

  await button(page, 'Whole maze').tap();
  await expect.poll(async () => (await maze.boundingBox()).height).toBeGreaterThan(0.55 * 844);
  await expect(page.locator('.board .pawn')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'End game')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Down')).toBeInViewport({ ratio: 1 });
});

test('one tap too many on the pad does not start the next level', async ({ page }) => {
  const { route } = await practise(page, 1, 'abc');
  const { x, y, width, height } = await button(page, 'Down').boundingBox();
  // With animations stopped, the moment after the result lasts however slow the machine is.
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.enable');
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await tap(page, route);
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(button(page, 'Next level')).toHaveCSS('pointer-events', 'auto');
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await levelOn(page, 2, 'practice');
});

test('no button that ends a ranked level lies beside a key of the pad', async ({ page }) => {
  await newGame(page);
  await expect(page.getByText('Reach the nearest door.')).toBeInViewport({ ratio: 1 });
  const left = await button(page, 'Left').boundingBox();
  const end = await button(page, 'End game').boundingBox();
  expect(end.y).toBeGreaterThanOrEqual(left.y + left.height);
});

test('a pawn that has glided rests on its tile, and on whole device pixels', async ({ page }) => {
  await practise(page, 1, 'abc');
  await tap(page, 'RRR');
  await expectSteps(page, 3);
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState === 'finished'),
  );
  const { miss, shifts } = await page.locator('.board').evaluate((board) => {
    const tile = new DOMPoint(4, 1).matrixTransform(
      board.querySelector('[role=img]').getScreenCTM(),
    );
    const { x, y, width, height } = board.querySelector('.pawn').getBoundingClientRect();
    const layers = [...board.querySelectorAll('.layer')].map(
      (layer) => new DOMMatrix(getComputedStyle(layer).transform),
    );
    return {
      miss: Math.hypot(x + width / 2 - tile.x, y + height / 2 - tile.y),
      shifts: layers.flatMap(({ e, f }) =>
        [e, f].map((shift) => Math.abs(shift * devicePixelRatio) % 1),
      ),
    };
  });
  expect(miss).toBeLessThan(1);
  expect(shifts).toEqual([0, 0, 0, 0]);
});
