import { readFileSync } from 'node:fs';
import { writeProgress } from '#features/player/progress/progress-file.ts';
import { loggedDaily, loggedGame, worldsWith } from '../support/progress.ts';
import { violationsOn } from './axe.ts';
import { button, expect, heading, PHONE, test } from './fixtures.ts';
import { gauge, newGame, solveLevel } from './labyrinth.ts';

const badge = (page, name) => page.getByRole('listitem').filter({ hasText: name });
const load = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function rename(page, name) {
  await page.getByLabel('Your name on the boards').fill(name);
  await Promise.all([page.waitForEvent('load'), button(page, 'Use this name').click()]);
  await expect(heading(page, `Playing as ${name}`)).toBeVisible();
}

test('a game shows in an open Player page, goes by file to another device, and is its own player’s', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const tab = await context.newPage();
  await tab.goto('/player/');
  await expect(tab.getByText('Each game of the labyrinth leaves a mark here')).toBeVisible();
  await rename(tab, 'Zoë');
  await newGame(page);
  await solveLevel(page, 1);
  await expect(tab.getByRole('img', { name: /^The points of 1 game/ })).toBeVisible();
  await expect(tab.getByRole('list', { name: 'Accuracy' })).toContainText('Level 1 100');
  await expect(badge(tab, 'Not a step wasted')).toContainText('Earned');
  await expect(badge(tab, 'All ten')).toContainText('1 of 10');
  const [file] = await Promise.all([
    tab.waitForEvent('download'),
    button(tab, 'Save to a file').click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^labyrinth-progress-Zoë-[\d-]{10}\.json$/);
  const text = readFileSync(await file.path(), 'utf8');
  expect(text).not.toContain(
    await tab.evaluate(() => JSON.parse(localStorage['labyrinth-arcade/player']).value.key),
  );

  await using device = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  const other = await device.newPage();
  await other.goto('/player/');
  await rename(other, 'Kid');
  await load(other, text.slice(0, -9));
  await expect(
    other.getByText('cut short or damaged. Save it again. Nothing was changed.'),
  ).toBeVisible();
  await load(other, text);
  await expect(other.getByRole('dialog')).toContainText("This file is Zoë's");
  await button(other, 'Add it').click();
  await expect(other.getByText('Added 1 game.')).toBeVisible();
  await other.reload();
  await expect(gauge(other, 'totals')).toHaveText(await gauge(tab, 'totals').textContent());

  await other.getByLabel("New player's name").fill('Guest');
  await button(other, 'Add player').click();
  await expect(badge(other, 'Not a step wasted')).toContainText('Not yet');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a month of progress fits, is in words too, and axe finds nothing', async ({ page }) => {
    const levels = [{ level: 10, steps: 200, bestSteps: 150, elapsedMs: 50_000 }];
    const games = [
      loggedDaily(-1),
      loggedGame(2, { kind: 'practice' }),
      loggedDaily(24, { points: 6100, solved: 10, levels }),
      loggedDaily(25, { points: 900, solved: 3 }),
    ];
    await page.clock.setFixedTime(Date.UTC(2026, 11, 26));
    await page.goto('/player/#players');
    await expect(heading(page, 'Playing with no name yet')).toBeInViewport();
    const sprint = { mazes: 7, ms: 1 };
    await load(page, writeProgress({ name: '', games, stages: worldsWith(['hive'], 2), sprint }));
    await expect(page.getByText('Added 4 games, 12 stars and a best Sprint.')).toBeVisible();
    await expect(page.getByRole('img', { name: '2 of 3 stars' })).toHaveCount(6);
    await expect(page.getByRole('list', { name: 'Pace' })).toContainText(
      'Level 10 4.0 steps a second',
    );
    await expect(page.getByRole('cell', { name: '24 6,100 points, 10 levels' })).toBeVisible();
    await expect(page.getByTestId('daily-figures')).toHaveText(
      /played\s*3\s*Streak\s*2\s*Best streak\s*2/,
    );
    await page.getByText('As a table').click();
    await expect(page.getByRole('row', { name: "24 Dec 2026 Today's ten 10 6,100" })).toBeVisible();
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      expect(await violationsOn(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await button(page, 'Earlier month').click();
    await expect(page.getByRole('table', { name: 'November 2026' })).toContainText('29 100');
    await expect(button(page, 'Earlier month')).toBeDisabled();
  });
});
