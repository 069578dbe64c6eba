/** An ordinary Firefox, over WebDriver BiDi. Playwright drives only its own patched build. */
import { launch } from 'puppeteer-core';
import { findOnPath } from '#cli/setup/process.js';

export async function openFirefox(folder) {
  const browser = await launch({
    browser: 'firefox',
    timeout: 90_000,
    executablePath: findOnPath('firefox-esr'),
    defaultViewport: { width: 1024, height: 768 },
    // A home of its own, which also takes the downloads.
    env: { ...process.env, HOME: folder },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    async press(keys) {
      for (const key of keys) await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
