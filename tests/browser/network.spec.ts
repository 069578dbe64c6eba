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
  await expect(page.getByText('Your moves are kept')).toBeVisible();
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
  await expect(heading(page, 'Level 2 solved')).toBeVisible();
  expect(Number(await gauge(page, 'points').innerText())).toBeGreaterThan(Number(checked));
  await page.keyboard.press('Enter');
  await solveLevel(page, 3);

  await context.setOffline(false);
  await button(page, 'End game').click();
  await expect(page.getByText(`the ${checked} points that the server checked`)).toBeVisible();
  await saveRecord(page, 'Cut off');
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
  await expect(page.getByText('Your moves are kept')).toBeVisible();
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
