/** The Daily of one maze, on whatever weekday the tests run. */
import { AxeBuilder } from '@axe-core/playwright';
import { receive } from '#engine/play/receive.ts';
import { movesOn } from '#engine/play/route.ts';
import { addDays, DAY_MS, utcDate } from '#formats/calendar.ts';
import { solveSentMaze } from '../support/stage-search.ts';
import { press, untilPlayable } from './cells.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { addPlayers, gauge, storedGames } from './labyrinth.ts';

/** The moves of a best route through the maze in play, after so many steps out and back. */
async function movesOf(page, dithers = 0) {
  await untilPlayable(page);
  const { maze } = (await storedGames(page, 'daily'))[0].phase.play;
  const { cells } = solveSentMaze(maze);
  const dithering = Array.from({ length: dithers }, () => cells.slice(0, 2)).flat();
  return movesOn(receive({ maze }), [...dithering, ...cells]);
}

async function start(page, link = '/daily/') {
  await page.goto(link);
  await button(page, 'Start').click();
}

test('it is played, saved and shared, and the friend who plays sees both results', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/');
  await page.getByRole('link', { name: 'Play the Daily' }).first().click();
  await button(page, 'Start').click();
  await press(page, await movesOf(page));
  await expect(gauge(page, 'result')).toHaveText(/^Par in/);
  await page.getByLabel('Name', { exact: true }).fill('Ada');
  await button(page, 'Save record').click();
  await expect(page.getByText(/Saved as Ada\.\s+It took rank/)).toBeVisible();
  await expect(page.locator('.route')).toHaveCount(0);
  await button(page, 'Copy result').click();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(
    /^Labyrinth Daily [\d,]+ .+\nPar in \d+:\d\d\n🔥 1-day streak\nhttp.+#by=Ada&walk=\S+$/,
  );
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'The Daily' })).toContainText(
    /Done.+Streak: 1 day/s,
  );

  const friend = await browser.newPage();
  await start(friend, text.split('\n').at(-1));
  const moves = await movesOf(friend, 1);
  await expect(friend.locator('.ghost')).toHaveCount(0);
  await press(friend, moves);
  await expect(heading(friend, 'Ada beat you')).toBeVisible();
  await expect(friend.getByRole('row', { name: /^Ada Par/ })).toBeVisible();
  await button(friend, 'Race their ghost').click();
  await expect(friend.getByText("Ada's ghost is the dashed ring")).toBeVisible();
  await friend.close();
});

test('a first attempt outlives a lost answer, a reload and midnight, and a second device knows of it', async ({
  page,
  browser,
  baseURL,
}) => {
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route('**/levels/1/start', loseAnswer, { times: 1 });
  await start(page);
  const moves = await movesOf(page);
  await press(page, moves.slice(0, 2));
  await expect(gauge(page, 'steps')).toHaveText(/^[246]$/);
  const tomorrow = { date: addDays(utcDate(Date.now()), 1), nextInMs: DAY_MS - 60_000 };
  await page.route('**/api/v1/daily', (route) => route.fulfill({ json: tomorrow }));
  await page.reload();
  await untilPlayable(page);

  const key = 'labyrinth-arcade/player';
  const value = await page.evaluate((key) => localStorage.getItem(key), key);
  const origins = [{ origin: baseURL, localStorage: [{ name: key, value }] }];
  const other = await browser.newPage({ storageState: { cookies: [], origins } });
  await other.goto(`${baseURL}/daily/`);
  await expect(other.getByText('under way on another device')).toBeVisible();

  await press(page, moves.slice(2));
  await expect(button(page, 'Save record')).toBeVisible();
  await other.reload();
  await expect(gauge(other, 'result')).toHaveText(await gauge(page, 'result').textContent());
  await other.close();
});

test('Start in a second tab resumes the attempt, and the home page says what became of it', async ({
  page,
  context,
}) => {
  const card = page.getByRole('region', { name: 'The Daily' });
  const second = await context.newPage();
  await second.goto('/daily/');
  await expect(button(second, 'Start')).toBeVisible();
  await context.setOffline(true);
  await expect(second.getByText('You are offline')).toBeVisible();
  await context.setOffline(false);
  await start(page);
  await press(page, (await movesOf(page)).slice(0, 1));
  await expect(gauge(page, 'steps')).toHaveText(/^[13]$/);
  await page.goto('/');
  await expect(card).toContainText('Under way');

  await button(second, 'Start').click();
  await expect(gauge(second, 'steps')).toHaveText(/^[13]$/);
  await button(second, 'Give up').click();
  await button(second.getByRole('dialog'), 'Give up').click();
  await expect(card).toContainText('Your ranked attempt is used.');
});

test('the calendar opens an earlier Daily unranked, and then shows its best route', async ({
  page,
}) => {
  await page.goto('/daily/?date=2026-12-02');
  await page.getByRole('link', { name: '7', exact: true }).click();
  await expect(heading(page, 'Hexagons')).toBeVisible();
  await button(page, 'Play it unranked').click();
  await press(page, await movesOf(page, 2));
  await expect(gauge(page, 'result')).toHaveText(/^4 over par/);
  await expect(page.locator('.route')).toHaveCount(1);
  await expect(button(page, 'Save record')).toHaveCount(0);
  await expect(page.getByRole('link', { name: '7 +4' })).toBeVisible();
  await expect(gauge(page, 'daily-figures')).toHaveText(/played\s*0/);
});

test('a result saved for another player makes no namesake, and goes when they erase it', async ({
  page,
}) => {
  await addPlayers(page, ['Cy', 'Ann']);
  await start(page);
  await button(page, 'Ann').click();
  await press(page, await movesOf(page));
  await page.getByLabel('Name', { exact: true }).fill('Cy');
  await button(page, 'Save record').click();
  await expect(page.getByRole('dialog')).not.toContainText('now called');
  await button(page, 'Cy, who plays here too').click();
  await expect(page.getByText('Saved as Cy.')).toBeVisible();

  await page.goto('/player/');
  await button(page, 'Switch to Cy').click();
  await expect(heading(page, 'Playing as Cy')).toBeVisible();
  await button(page, 'Erase everything').click();
  await button(page, 'Erase for good').click();
  await expect(page.getByRole('dialog')).toContainText('Now playing as Ann');
  await page.goto('/daily/');
  await expect(page.getByText('The server no longer has this game.')).toBeVisible();
  await expect(page.getByText('Saved as')).toBeHidden();
});

test('a shared device asks who is playing before a ranked clock starts, and asks once', async ({
  page,
}) => {
  await page.goto('/daily/');
  await page.evaluate(() => {
    for (const [seat, name] of [
      ['', 'Mum'],
      ['.1', 'Kid'],
    ]) {
      const value = { key: crypto.randomUUID(), name, records: [] };
      localStorage.setItem(`labyrinth-arcade${seat}/player`, JSON.stringify({ version: 1, value }));
    }
  });
  await start(page);
  await button(page, 'Kid').click();
  await expect(page.getByText('Playing as Kid')).toBeVisible();
  await button(page, 'Start').click();
  await untilPlayable(page);

  // Erased from another device, the run lets go of the page.
  const [{ run }] = await storedGames(page, 'daily');
  const headers = { Authorization: `Bearer ${run.token}` };
  await page.request.delete(`/api/v1/runs/${run.id}`, { headers });
  await page.reload();
  await expect(page.getByText('The server no longer has this game.')).toBeVisible();

  await page.goto('/labyrinth/?play');
  await button(page, 'Mum').click();
  await expect(gauge(page, 'level')).toHaveText(/^1\//);
  await page.goto('/daily/');
  await expect(page.getByText('Playing as Mum')).toBeVisible();
  await expect(button(page, 'Start')).toBeVisible();
});
