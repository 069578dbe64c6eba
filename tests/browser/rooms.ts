/** Several devices in one room. */
import { receive } from '#engine/play/receive.ts';
import { press } from './cells.ts';
import { solve } from '../support/search.ts';
import { violationsOn } from './axe.ts';
import { button, expect, heading, test as base } from './fixtures.ts';
import { gauge, tap } from './labyrinth.ts';

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** `newDevice` gives a page with storage of its own. The test fails if any of them throws. */
export const test = base.extend({
  newDevice: async ({ browser, baseURL }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = {}, from = browser) => {
      const context = await from.newContext({
        baseURL,
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(fault.error().message));
      context.on(
        'console',
        (message) =>
          message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page) {
  expect(await violationsOn(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

/** Makes a room on a page, and gives its code. */
export async function makeRoom(page, toLevel) {
  await page.goto('/rooms/');
  await button(page, 'Use the ten levels').click();
  await page.getByLabel('To level').selectOption(String(toLevel));
  await button(page, 'Make a room').click();
  return (await page.getByTestId('code').textContent()).replace(' ', '');
}

export async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the room').click();
  await expect(button(page, 'Join the room')).toBeHidden();
}

export async function joinByLink(page, code, name) {
  await page.goto(`/rooms/?code=${code}`);
  await giveName(page, name);
}

export async function savedGame(page) {
  const text = await page.evaluate(() =>
    localStorage.getItem(
      `labyrinth-arcade/labyrinth/games/rooms/${new URLSearchParams(location.search).get('code')}`,
    ),
  );
  return JSON.parse(text).value;
}

/** Waits for a level to begin, and gives a best route. */
export async function routeOn(page, level) {
  await expect(gauge(page, 'level')).toHaveText(new RegExp(`^${level}/`));
  await expect(button(page, 'Give up level')).toBeVisible();
  return solve((await savedGame(page)).phase.play.schema.rows);
}

/** Plays the best route of any maze, as the room sent it. It first goes to and fro `detour` times. */
export async function solveAny(page, level, detour = 0) {
  await expect(gauge(page, 'level')).toHaveText(new RegExp(`^${level}/`));
  await expect(button(page, 'Give up level')).toBeVisible();
  const { solution, schema } = receive((await savedGame(page)).phase.play);
  const back = schema
    ? { U: 'D', D: 'U', L: 'R', R: 'L' }[solution[0]]
    : (Number(solution[0]) + 4) % 8;
  await (schema ? tap : press)(page, (solution[0] + back).repeat(detour) + solution);
}

export async function solveLevel(page, level) {
  await tap(page, await routeOn(page, level));
  await expect(heading(page, `Level ${level} solved`)).toBeVisible();
}

/** Calls a room's API, and gives the answer. */
export async function api(request, method, path, token, data) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await request.fetch(`/api/v1/rooms${path}`, { method, headers, data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.status() === 204 ? undefined : response.json();
}
