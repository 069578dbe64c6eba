/** The main paths in the engines that the other tests don't run. */
import { expect, test as base } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import { extractText } from 'unpdf';
import { DOUBLE_TAP_MS } from '#client/input/double-tap.ts';
import { trailOf } from '#engine/tiles/moves.ts';
import { ARROWS } from '../browser/labyrinth.ts';
import { wholeBoard } from '../support/bot.ts';
import { solve } from '../support/search.ts';
import { startServer, temporaryFolder } from '../support/server.ts';
import { openFirefox } from './firefox.ts';
import { openWebKit } from './webkit.ts';

/** Runs in the page. It notes what goes wrong there, and each file that is offered for download. */
function watchPage() {
  const seen = (window.seen = { faults: [], files: [] });
  addEventListener('error', ({ message }) => seen.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) =>
    seen.faults.push(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  // WebDriver has no command for downloads.
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    void blob.bytes().then((bytes) => seen.files.push(bytes.toBase64()));
    return createObjectURL(blob);
  };
}

/** Runs in the page. The middle of an element with this text, once a click there would reach it. */
function pointOn(selector, text) {
  for (const element of document.querySelectorAll(selector)) {
    if (element.disabled || !element.checkVisibility()) continue;
    if (!(element.ariaLabel ?? element.textContent).trim().startsWith(text)) continue;
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

function storedPlay() {
  const list = 'labyrinth-arcade/labyrinth/games/levels';
  const [id] = JSON.parse(localStorage.getItem(list)).value;
  const { phase } = JSON.parse(localStorage.getItem(`${list}/${id}`)).value;
  return phase.name === 'playing' ? phase.play : null;
}

const isHydrated = () => document.querySelector('astro-island[ssr][client=load]') === null;

for (const [engine, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async site({}, use) {
      using folder = temporaryFolder();
      await using server = await startServer(folder.path);
      using home = temporaryFolder();
      await using browser = await open(home.path);
      const find = (selector, text) => browser.evaluate(pointOn, selector, text);
      const see = (selector, text) =>
        expect.poll(() => find(selector, text), `${selector} "${text}"`).not.toBeNull();
      const expectNoFaults = async () =>
        expect(await browser.evaluate(() => window.seen?.faults ?? [])).toEqual([]);
      await use({
        ...browser,
        url: server.url,
        async visit(path) {
          await expectNoFaults();
          await browser.goto(server.url + path);
          await browser.evaluate(watchPage);
          await expect.poll(() => browser.evaluate(isHydrated)).toBe(true);
        },
        see,
        async click(selector, text) {
          await see(selector, text);
          await setTimeout(2 * DOUBLE_TAP_MS);
          await browser.clickAt(await find(selector, text));
        },
      });
      await expectNoFaults();
    },
  });

  test(`${engine} plays a level, saves a record and makes a PDF`, async ({ site }) => {
    await test.step('play a level', async () => {
      await site.visit('/labyrinth/');
      await site.click('button', 'New game');
      await site.see('button', 'Give up level');
      // A driver's tap can last long enough to count as a held key, so the way is found afresh.
      await expect(async () => {
        const play = await site.evaluate(storedPlay);
        if (!play) return;
        const at = trailOf(play.schema.start, play.history.done.join('')).at(-1);
        await site.press(Array.from(solve(play.schema.rows, at), (move) => ARROWS[move]));
        await expect.poll(() => site.evaluate(storedPlay), { timeout: 3000 }).toBeNull();
      }).toPass({ timeout: 90_000 });
      await site.see('h1, h2', 'Level 1 solved');
    });

    await test.step('save a record', async () => {
      await site.click('button', 'End game');
      await site.click('label', 'Name');
      await site.press([...engine]);
      await site.click('button', 'Save record');
      await site.see('h1, h2, h3', `Saved as ${engine}`);
      const { records } = await wholeBoard(site.url, 'division=people');
      expect(records).toMatchObject([{ name: engine, levels: 1 }]);
    });

    await test.step('watch two solvers', async () => {
      await site.visit('/labyrinth/algorithms/?view=solve&tiling=polar&size=6');
      await site.click('button', 'Play');
      await site.see('p', 'Found a shortest route');
    });

    await test.step('make a PDF', async () => {
      await site.visit('/labyrinth/workshop/?worksheets');
      await site.click('button', 'Make PDF');
      await expect.poll(() => site.evaluate(() => window.seen.files.length)).toBe(1);
      const file = Buffer.from(await site.evaluate(() => window.seen.files[0]), 'base64');
      const { text } = await extractText(new Uint8Array(file), { mergePages: true });
      expect(text).toContain('Name');
    });
  });
}
