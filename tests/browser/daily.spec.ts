/** The Daily's one attempt, and the server's midnight as the page meets it. */
import { addDays, dailyClosesAt, utcDate } from '#formats/calendar.ts';
import { recordRun } from '../support/bot.ts';
import { button, expect, heading, test } from './fixtures.ts';
import {
  gauge,
  giveUp,
  levelOn,
  saveRecord,
  solveLevel,
  startDaily,
  storedGames,
} from './labyrinth.ts';

const DAY_MS = 86_400_000;
const dateOfDaily = async (page) => (await storedGames(page)).find(({ daily }) => daily).daily.date;

/** Has the server tell this time. The device's clock stays as it is. */
const setServerTime = (page, time) =>
  page.route('**/api/v1/daily', (route) =>
    route.fulfill({ json: { date: utcDate(time), nextInMs: DAY_MS - (time % DAY_MS) } }),
  );

test('a link waits for a tap, leaving a level asks, and an ended attempt keeps its levels', async ({
  page,
}) => {
  const runCalls = [];
  page.on('request', (request) => request.url().includes('/v1/runs') && runCalls.push(request));
  await page.goto('/labyrinth/?daily', { waitUntil: 'networkidle' });
  await page.reload({ waitUntil: 'networkidle' });
  expect(runCalls).toEqual([]);
  await button(page, "Start today's ten").click();
  await levelOn(page, 1, 'daily');
  await button(page, 'Give up level').click();
  await button(page, 'Keep playing').click();
  await button(page, 'End game').click();
  await expect(page.getByRole('dialog')).toContainText("can't be played again");
  await button(page, 'End the game').click();
  await expect(heading(page, '0 points')).toBeVisible();
  await expect(page.locator('.summary .primary')).toHaveText('Play on');
  await expect(button(page, 'Play again')).toHaveCount(0);
  await button(page, 'Play on').click();
  await levelOn(page, 2, 'daily');
  await expect(page.getByRole('term').first()).toHaveText("Today's ten");
});

test('the ranked attempt can be saved after playing again twice', async ({ page }) => {
  await startDaily(page);
  await solveLevel(page, 1, 'daily');
  const points = await gauge(page, 'points').innerText();
  for (let level = 2; level <= 10; level++) {
    await page.keyboard.press('Enter');
    await giveUp(page);
    await expect(heading(page, `Level ${level} given up`)).toBeVisible();
  }
  for (let again = 0; again < 2; again++) {
    await button(page, 'Play again').click();
    await solveLevel(page, 1, 'daily');
    await button(page, 'End game').click();
  }
  await button(page, 'Your first attempt').click();
  await expect(button(page, 'Your first attempt')).toHaveCount(0);
  await expect(heading(page, `${points} points`)).toBeVisible();
  await saveRecord(page, 'Thrice');
  await expect(page.getByText("in this day's ten")).toBeVisible();
});

test("with no server, the Daily's link resumes it", async ({ page }) => {
  await startDaily(page);
  await solveLevel(page, 1, 'daily');
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/');
  await page.locator('main a[href="/labyrinth/?daily"]').first().click();
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
});

test("after midnight a Daily counts until its board closes, and then says that it doesn't", async ({
  page,
}) => {
  await page.clock.install();
  await startDaily(page);
  await solveLevel(page, 1, 'daily');
  const date = await dateOfDaily(page);

  await setServerTime(page, dailyClosesAt(date) - 3_600_000);
  await page.reload();
  await expect(page.getByText('It counts until')).toContainText('02:00 UTC');
  const timeAsked = page.waitForResponse('**/api/v1/daily');
  await button(page, 'Finish it').click();
  await expect(page.getByRole('term').first()).toHaveText("Today's ten");
  await timeAsked;
  await expect(async () => {
    await page.clock.fastForward(3_600_000);
    await expect(page.getByRole('alert')).toContainText('has closed', { timeout: 500 });
  }).toPass();
  await expect(page.getByRole('term').first()).toHaveText('Unranked');

  await setServerTime(page, Date.parse(addDays(date, 2)));
  await page.reload();
  await expect(button(page, "Start today's ten")).toBeVisible();
  await expect(button(page, 'Finish it')).toHaveCount(0);
});

test("today's board and a race link lead to no dead end", async ({ page, baseURL }) => {
  const playerKey = 'the-key-of-a-daily-rival';
  const { id } = await recordRun(baseURL, 'Rival', { mode: 'daily', playerKey });
  await page.goto('/records/?board=daily&division=bots');
  await expect(page.getByRole('row', { name: 'Rival' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Rival' })).toHaveCount(0);
  await expect(page.getByText('replays open when this board closes')).toBeVisible();
  await page.goto(`/runs/${id}`);
  await expect(heading(page, 'No spoilers yet')).toBeVisible();
  await page.goto(`/labyrinth/?race=${id}`);
  await expect(page.getByRole('alert')).toHaveText(/^That race .* at 02:00 UTC\.$/);
  await expect(button(page, "Start today's ten")).toBeVisible();
});
