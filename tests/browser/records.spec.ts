import { readFileSync } from 'node:fs';
import { recordRun } from '../support/bot.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { gauge, levelOn, newGame, saveRecord, solveLevel } from './labyrinth.ts';

async function recordOneLevel(page, name) {
  await solveLevel(page, 1);
  await button(page, 'End game').click();
  await saveRecord(page, name);
}

test("the Daily is ranked once, by the server's date, with a streak and a text to share", async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setSystemTime('2001-01-01T00:00:00Z');
  await page.goto('/labyrinth/');
  const created = page.waitForResponse('**/api/v1/runs');
  await button(page, "Today's ten").click();
  const { date } = await (await created).json();
  const { rows } = await levelOn(page, 1, 'daily');
  await page.reload();
  await solveLevel(page, 1, 'daily');
  await button(page, 'End game').click();
  await saveRecord(page, 'Early bird');
  await expect(page.getByText("in this day's ten")).toBeVisible();
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(/^\d+:\d\d:\d\d$/);
  await button(page, 'Copy result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`^Labyrinth, the ten of ${date}\n⭐\n\\d+ points\nhttp.*/labyrinth/\\?daily$`),
  );

  await page.getByRole('link', { name: 'See the leaderboard' }).click();
  await expect(page.getByRole('row', { name: 'Early bird' })).toContainText('you');
  await page.getByRole('link', { name: 'Early bird' }).click();
  await expect(heading(page, 'Your ten')).toBeVisible();
  await expect(page.getByTestId('position')).toContainText('Level 1, step');
  await page.goto('/labyrinth/?daily');
  await button(page, 'Play again').click();
  expect((await levelOn(page, 1, 'daily')).rows).toEqual(rows);
  await page.reload();
  await expect(page.getByRole('term').first()).toHaveText('Unranked');
  await page.goto('/labyrinth/?daily');
  await expect(heading(page, 'Saved as Early bird')).toBeVisible();
  await expect(page.locator('pre')).toContainText('⭐');
});

test('boards page, show my row from far down, go back in time, and download', async ({
  page,
  baseURL,
}) => {
  await Promise.all(
    Array.from({ length: 27 }, (_, index) => recordRun(baseURL, `Bot ${index}`, { levels: 2 })),
  );
  await page.goto('/player/');
  await button(page, 'Show my key').click();
  const playerKey = (await page.getByTestId('key').innerText()).replaceAll(' ', '');
  await recordRun(baseURL, 'Far down', { playerKey });

  await page.goto('/records/');
  await button(page, 'Bots').click();
  await button(page, 'This week').click();
  await expect(page.locator('.board tbody tr')).toHaveCount(25);
  await expect(page.locator('.board tfoot')).toContainText('Far down you');
  const rank = await page.locator('.board tfoot td').first().innerText();
  expect(Number(rank)).toBeGreaterThan(27);
  await button(page, 'Show more').click();
  await expect(
    page.locator('.board tbody tr', { hasText: 'Far down' }).locator('td').first(),
  ).toHaveText(rank);
  await expect(page.locator('.board tfoot')).toHaveCount(0);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'CSV' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    new RegExp(`^${rank},\\w+,Far down,`, 'm'),
  );
  await button(page, 'Earlier week').click();
  await page.reload();
  await expect(page.getByText('Nobody was ranked then.')).toBeVisible();
});

test('a replay has a preview, plays each level, and can be raced', async ({
  page,
  baseURL,
  request,
}) => {
  const name = '"><b>x</b></title>';
  const { id, points, results } = await recordRun(baseURL, name, { levels: 2 });
  const served = await (await request.get(`/runs/${id}`)).text();
  expect(served).toContain('2 levels solved');
  await page.goto(`/runs/${id}`);
  await expect(page).toHaveTitle(`${name}: ${points} points · Labyrinth Arcade`);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute(
    'content',
    await page.title(),
  );
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.getByTestId('position')).toHaveText(
    `Level 2, step ${results[1].steps} of ${results[1].steps}.`,
  );
  await page.getByLabel('Step', { exact: true }).fill('3');
  await expect(page.getByTestId('position')).toContainText('step 3 of');

  await page.getByRole('link', { name: 'Race this run' }).click();
  for (const { level, seed } of results) {
    expect((await levelOn(page, level, 'practice')).seed).toBe(seed);
    await expect(page.locator('.ghost')).toBeVisible();
    await page.reload();
    await solveLevel(page, level, 'practice');
    if (level === 1) await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('columnheader', { name })).toBeVisible();
  await expect(gauge(page, 'level')).toBeHidden();
});

test('an unknown run is a 404 page, and no race', async ({ page }) => {
  expect((await page.goto('/runs/none')).status()).toBe(404);
  await expect(heading(page, 'No such replay')).toBeVisible();
  await page.goto('/labyrinth/?race=none');
  await expect(page.getByRole('alert')).toContainText('never saved as a record');
});

test('static and rendered pages have the same security headers, and a policy', async ({
  request,
}) => {
  const [prerendered, rendered] = await Promise.all(
    ['/about/', '/runs/none'].map((path) => request.get(path)),
  );
  for (const name of [
    'cross-origin-opener-policy',
    'permissions-policy',
    'referrer-policy',
    'x-content-type-options',
    'x-frame-options',
  ]) {
    expect(prerendered.headers()[name], name).toBeTruthy();
    expect(rendered.headers()[name], name).toBe(prerendered.headers()[name]);
  }
  for (const page of [prerendered, rendered]) {
    expect(page.headers()['content-security-policy']).toContain("frame-ancestors 'none'");
    expect(page.headers()['content-security-policy'] + (await page.text())).toMatch(
      /default-src 'self'.*script-src 'self'/,
    );
  }
});

test('a key moves to another device, players take turns on it, and one is erased', async ({
  page,
  browser,
  baseURL,
}) => {
  await newGame(page);
  await recordOneLevel(page, 'Traveller');
  await button(page, 'Options').click();
  await page.getByRole('link', { name: 'Switch player' }).click();
  await button(page, 'Show my key').click();
  const key = await page.getByTestId('key').innerText();

  await using device = await browser.newContext({ baseURL });
  const shared = await device.newPage();
  await newGame(shared);
  await recordOneLevel(shared, 'Host');
  await shared.goto('/player/');
  for (const [typed, answer] of [
    [`${key}x`, 'No game was played with this key'],
    [key, 'The key works. You are now playing as Traveller'],
  ]) {
    await shared.getByLabel('Key from another device').fill(typed);
    await button(shared, 'Use this key').click();
    await expect(shared.getByText(answer)).toBeVisible();
  }
  await shared.goto('/records/');
  await expect(shared.locator('.mine')).toContainText('Traveller');

  await shared.goto('/player/');
  await button(shared, 'Erase everything').click();
  await button(shared, 'Erase for good').click();
  await expect(heading(shared, 'Erased')).toBeVisible();
  expect(await shared.evaluate(() => JSON.stringify(localStorage))).not.toContain('Traveller');
  await shared.goto('/player/');
  await expect(heading(shared, 'Playing as Host')).toBeVisible();
  await shared.goto('/records/');
  await expect(shared.locator('.mine')).toContainText('Host');
  await expect(shared.getByRole('row', { name: 'Traveller' })).toHaveCount(0);
});

test("when the day's runs are used up, an unranked game is offered at once", async ({ page }) => {
  const json = { status: 503, code: 'daily_capacity', detail: 'Used up.' };
  await page.route('**/api/v1/runs', (route) =>
    route.fulfill({ status: 503, json, headers: { 'Retry-After': '40000' } }),
  );
  await page.goto('/labyrinth/?daily');
  await button(page, "Start today's ten").click();
  await expect(page.getByText("The server can't start this game. Used up.")).toBeVisible();
  await button(page, 'Play unranked').click();
  await solveLevel(page, 1);
});
