import { test as base, expect } from '@playwright/test';
import { DOUBLE_TAP_MS } from '#client/input/double-tap.ts';
import { startServer, temporaryFolder } from '../support/server.ts';

export { expect };

export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Tests against the built site. Each fails if its page throws, breaks its policy or calls another site. */
export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      using folder = temporaryFolder();
      await using server = await startServer(folder.path);
      await use(server);
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    await page.addInitScript(() => {
      addEventListener(
        'pageshow',
        ({ persisted }) => persisted && (sessionStorage.wasRestored = true),
      );
      window.pressedAt = -Infinity;
      addEventListener('pointerdown', ({ timeStamp }) => (window.pressedAt = timeStamp), true);
    });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    page.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });

/** Goes back, and fails unless the page came out of the back/forward cache. */
export async function goBack(page) {
  await page.evaluate(() => {
    sessionStorage.removeItem('wasRestored');
    history.back();
  });
  // Playwright's own goBack waits for a load, which a restored page never has.
  await expect(async () => {
    expect(await page.evaluate(() => sessionStorage.wasRestored)).toBe('true');
  }).toPass({ timeout: 20_000 });
}

/** On a page that does not note its presses, the last may have been just now. */
const untilLastTapIsOld = (page) =>
  page.waitForFunction(
    (ms) => performance.now() - (window.pressedAt ??= performance.now()) > ms,
    DOUBLE_TAP_MS,
  );

/** A tap that is late enough not to be taken for the second half of a double tap. */
export async function tapAfresh(locator) {
  await untilLastTapIsOld(locator.page());
  await locator.tap();
}

/** Two taps on one spot, 150 ms apart by their own timestamps however busy the machine is. */
export async function doubleTap(locator) {
  const page = locator.page();
  await untilLastTapIsOld(page);
  await locator.tap({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const afterMs of [0, 150]) {
    const timestamp = (start + afterMs) / 1000;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    // The second tap meets whatever the first has put on the screen.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }
  await session.detach();
}
