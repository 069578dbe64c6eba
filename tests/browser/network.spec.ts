import { button, expect, heading, test } from './fixtures.ts';
import { expectSteps, gauge, levelOn, newGame, saveRecord, solveLevel, tap } from './labyrinth.ts';

test('moves made with no network are kept, and scored when it returns', async ({
  page,
  context,
}) => {
  const { route } = await newGame(page);
  await tap(page, route.slice(0, 3));
  await context.setOffline(true);
  await expect(page.getByText('You are offline')).toBeVisible();
  await tap(page, route.slice(3));
  await expect(page.getByText('Its clock runs on')).toBeVisible();
  await context.setOffline(false);
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  await button(page, 'End game').click();
  await saveRecord(page, 'Patient');
});

test('after a long outage the game goes on unranked, with its points', async ({
  page,
  context,
}) => {
  await newGame(page);
  await solveLevel(page, 1);
  const checked = await gauge(page, 'points').innerText();
  await page.keyboard.press('Enter');
  const { route } = await levelOn(page, 2);
  await context.setOffline(true);
  await tap(page, route);
  await button(page, 'Continue unranked').click();
  await expect(page.getByRole('dialog')).toContainText(/no way back.*other mazes/);
  await button(page, 'Go on unranked').click();
  await expect(heading(page, 'Level 2 solved')).toBeVisible();
  expect(Number(await gauge(page, 'points').innerText())).toBeGreaterThan(Number(checked));
  await page.keyboard.press('Enter');
  await solveLevel(page, 3);

  await context.setOffline(false);
  await button(page, 'End game').click();
  await expect(page.getByText(`the ${checked} points that the server checked`)).toBeVisible();
  await saveRecord(page, 'Cut off');
  await expect(page.getByText(`The record has the ${checked} points`)).toBeVisible();
});

test('a game stays ranked if the server answers while the player is asked about going on without it', async ({
  page,
  context,
}) => {
  const { route } = await newGame(page);
  await context.setOffline(true);
  await tap(page, route);
  await button(page, 'Continue unranked').click();
  await context.setOffline(false);
  await expect(gauge(page, 'points')).not.toHaveText('0');
  await button(page, 'Go on unranked').click();
  const started = page.waitForResponse('**/levels/2/start');
  await button(page, 'Next level').click();
  expect((await started).ok()).toBe(true);
});

test('every call is sent again when its answer is lost', async ({ page }) => {
  const lost = new Set();
  await page.route('**/api/v1/runs{,/**}', async (route) => {
    const url = route.request().url();
    if (lost.has(url)) return route.continue();
    lost.add(url);
    await route.fetch();
    await route.abort();
  });
  await newGame(page);
  await solveLevel(page, 1);
  await button(page, 'End game').click();
  await saveRecord(page, 'Twice');
  expect(lost.size).toBe(4);
  await page.goto('/records/');
  await expect(page.getByRole('row', { name: 'Twice' })).toHaveCount(1);
});

test('a reload during an outage loses no move', async ({ page }) => {
  const { route } = await newGame(page);
  await page.route('**/api/**', (request) =>
    request.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }),
  );
  await tap(page, route);
  await expect(page.getByText('Its clock runs on')).toBeVisible();
  await page.reload();
  await expectSteps(page, route.length);
  await page.unrouteAll();
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
});

test('with no server, a game can start unranked and the records say so', async ({ page }) => {
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/labyrinth/?play');
  await button(page, 'Play unranked').click();
  await solveLevel(page, 1);
  await page.goto('/records/');
  await expect(page.getByText('The records could not be loaded.')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('The records could not be loaded.')).toBeHidden();
});

test('at the door with no network, the clock runs on and the page says what that costs', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install();
  const { route } = await newGame(page);
  await context.setOffline(true);
  await tap(page, route);
  const notice = page.getByText('at the door');
  await expect(notice).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(gauge(page, 'clock')).toHaveText(/^0:[01]\d$/);
  const [atDoor, now] = (await notice.innerText()).match(/\d+/g).map(Number);
  expect(now).toBeLessThan(atDoor);
  await page.clock.fastForward(26_000);
  await expect(gauge(page, 'clock')).toHaveText('0:00');
  await expect(page.getByText('this level scores 0')).toBeVisible();
  await expect(button(page, 'Continue unranked')).toBeInViewport({ ratio: 1 });
  await button(page, 'File').click();
  await expect(button(page, 'New game')).toBeVisible();
});

test('a maze that comes late shows the time that the server has counted', async ({ page }) => {
  await page.route(
    '**/start',
    async (route) => {
      const response = await route.fetch();
      // Starting again only reads the server's clock.
      const elapsedMs = async () => (await (await route.fetch()).json()).elapsedMs;
      await expect.poll(elapsedMs, { intervals: [250] }).toBeGreaterThan(3000);
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await newGame(page);
  await expect(page.getByText(/clock had run for [3-9] s/)).toBeVisible();
  await expect(gauge(page, 'clock')).not.toHaveText(/0:(30|29|28)/, { timeout: 1000 });
});

test('moves that arrived unanswered are counted, although the game went on unranked', async ({
  page,
}) => {
  await page.clock.install();
  const { route } = await newGame(page);
  await page.route('**/finish', (route) => route.fetch().then(() => route.abort()));
  const lost = page.waitForEvent('requestfailed');
  await tap(page, route);
  await lost;
  await page.clock.fastForward(6000);
  await button(page, 'Continue unranked').click();
  await button(page, 'Go on unranked').click();
  await button(page, 'End game').click();
  await saveRecord(page, 'Unheard');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test("a game waits out the day's capacity with no calls, and then goes on", async ({ page }) => {
  await page.clock.install();
  await newGame(page);
  await solveLevel(page, 1);
  let calls = 0;
  await page.route('**/start', (route) => {
    calls++;
    const json = { status: 503, code: 'daily_capacity', detail: 'Used up.' };
    return route.fulfill({ status: 503, json, headers: { 'Retry-After': '40000' } });
  });
  await page.keyboard.press('Enter');
  await expect(page.getByText("can't go on with this game. Used up.")).toBeVisible();
  await page.clock.runFor(60_000);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await levelOn(page, 2);
  expect(calls).toBe(1);
});
