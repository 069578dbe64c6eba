import { startServer, temporaryFolder } from '../support/server.ts';
import { button, expect, heading, test } from './fixtures.ts';
import {
  expectSteps,
  gauge,
  levelOn,
  newGame,
  saveRecord,
  solveLevel,
  startDaily,
  tap,
} from './labyrinth.ts';

test('ten levels by keyboard end in a record that another browser sees, also after a restart', async ({
  page,
  browser,
}) => {
  test.slow();
  using folder = temporaryFolder();
  await using server = await startServer(folder.path);
  await page.goto(server.url);
  await expect(page.getByText('No records yet.')).toBeVisible();
  await page.getByRole('link', { name: 'Play now' }).click();
  for (let level = 1; level <= 10; level++) {
    await solveLevel(page, level);
    if (level < 10) await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('row').filter({ hasText: '100%' })).toHaveCount(10);
  await expect(page.getByText('Ten perfect routes')).toBeVisible();
  const points = (await page.getByRole('heading', { level: 1 }).innerText()).replace(' points', '');
  await saveRecord(page, 'Ada');
  await expect(page.getByText('rank 1 of 1').first()).toBeVisible();
  await expect(page.getByText('First place of all time')).toBeVisible();

  await using elsewhere = await browser.newContext();
  const visitor = await elsewhere.newPage();
  const row = visitor.getByRole('row', { name: 'Ada' });
  await visitor.goto(`${server.url}/records/`);
  await expect(row).toContainText(points);

  await server.stop();
  await using restarted = await startServer(folder.path);
  await visitor.goto(`${restarted.url}/records/`);
  await expect(row).toContainText(points);
});

test('a reload resumes where the pawn stood, and between levels too', async ({ page }) => {
  const { route } = await newGame(page);
  await tap(page, route.slice(0, 5));
  await expectSteps(page, 5);
  await page.reload();
  await expectSteps(page, 5);
  await tap(page, route.slice(5));
  await expect(page.getByText('Perfect route')).toBeVisible();
  await expect(page.locator('.board .route')).toHaveAttribute('d', /^M.+L/);
  await page.reload();
  await button(page, 'Next level').click();
  await levelOn(page, 2);
});

test('a name is shown as typed, and a refused one can be changed', async ({ page }) => {
  await newGame(page);
  await solveLevel(page, 1);
  await button(page, 'End game').click();
  await page.getByLabel('Name', { exact: true }).fill('x'.repeat(21));
  await button(page, 'Save record').click();
  await expect(page.getByText('A name has 1 to 20 characters, and this has 21.')).toBeVisible();
  const name = '<img src=x> wasd';
  await page.getByLabel('Name', { exact: true }).clear();
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'See the leaderboard' }).click();
  await expect(page.getByRole('row', { name }).first()).toContainText('you');
  await expect(page.locator('main img')).toHaveCount(0);
});

test('a level that is given up or runs out scores 0, and the game goes on', async ({ page }) => {
  await page.clock.install();
  await page.goto('/labyrinth/?level=1&seed=abc');
  await levelOn(page, 1, 'practice');
  await page.clock.fastForward(30_000);
  await expect(heading(page, 'Level 1 timed out')).toBeVisible();
  await page.keyboard.press('Enter');
  await button(page, 'Give up level').click();
  await expect(heading(page, 'Level 2 given up')).toBeVisible();
  await expect(gauge(page, 'points')).toHaveText('0');
  await page.keyboard.press('Enter');
  await levelOn(page, 3, 'practice');
});

test('a game replaced by mistake can be taken up again', async ({ page }) => {
  await newGame(page);
  await solveLevel(page, 1);
  await button(page, 'File').click();
  await button(page, 'New game').click();
  await levelOn(page, 1);
  await button(page, 'File').click();
  await button(page, 'Back to last game').click();
  await button(page, 'End game').click();
  await saveRecord(page, 'Regained');
});

test('two tabs play one game, and the record has the points that both show', async ({
  page,
  context,
}) => {
  await newGame(page);
  const second = await context.newPage();
  await second.goto('/labyrinth/');
  await solveLevel(second, 1);
  await second.keyboard.press('Enter');
  await solveLevel(second, 2);
  await page.bringToFront();
  await expect(heading(page, 'Level 2 solved')).toBeVisible();
  const points = await gauge(second, 'points').innerText();
  await button(page, 'End game').click();
  await saveRecord(page, 'Two tabs');
  await expect(heading(page, `${points} points`)).toBeVisible();
  await expect(heading(second, 'Saved as Two tabs')).toBeVisible();
  await page.goto('/records/');
  await expect(page.locator('.mine')).toContainText(points);
});

test('the lobby says where the ten of today wait', async ({ page }) => {
  await startDaily(page);
  await solveLevel(page, 1, 'daily');
  await page.goto('/labyrinth/');
  await expect(page.getByText("You are at level 2 of Today's ten.")).toBeVisible();
  await button(page, "Today's ten").click();
  await button(page, 'Next level').click();
  await levelOn(page, 2, 'daily');
});

test('a name given on the Player page is offered for the next record', async ({ page }) => {
  await page.goto('/player/');
  await page.getByLabel('Your name on the boards').fill(' Grace ');
  await button(page, 'Use this name').click();
  await expect(heading(page, 'Playing as Grace')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Switch to' })).toHaveCount(0);
  await newGame(page);
  await solveLevel(page, 1);
  await button(page, 'End game').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Grace');
});
