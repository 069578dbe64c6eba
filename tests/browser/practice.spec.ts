import { readFileSync } from 'node:fs';
import { GOLDEN_LEVELS } from '../golden/levels.ts';
import { shortHash } from '../support/hash.ts';
import { button, expect, test } from './fixtures.ts';
import { expectSteps, gauge, levelOn, practise, solveLevel, tap } from './labyrinth.ts';

test('Chromium meets the golden hashes', async ({ page }) => {
  for (const { level, seed, hash } of GOLDEN_LEVELS) {
    const { rows } = await practise(page, level, seed);
    expect(await shortHash(`${rows.join('\n')}\n`), `level ${level} of ${seed}`).toBe(hash);
  }
});

test('the dialog starts a level whose address and file are the schema of the API', async ({
  page,
  request,
}) => {
  await page.goto('/labyrinth/');
  await button(page, 'Practice').click();
  await page.getByRole('radio', { name: '4', exact: true }).check();
  await page.getByLabel('Seed').fill('a & b');
  await page.getByLabel('Time limit').uncheck();
  await button(page, 'Start').click();
  await levelOn(page, 4, 'practice');
  await expect(page).toHaveURL('/labyrinth/?level=4&seed=a+%26+b&limit=off');
  await button(page, 'File').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save schema').click(),
  ]);
  const served = await request.get('/api/v1/schemas/4.txt?seed=a+%26+b');
  expect(readFileSync(await download.path(), 'utf8')).toBe(await served.text());
});

test('undo, hint and solution work, and a level that used them sets no best', async ({ page }) => {
  const { route } = await practise(page, 1, 'abc');
  await tap(page, 'DD');
  await expectSteps(page, 2);
  for (const [name, steps] of [
    ['Undo', 1],
    ['Redo', 2],
    ['Undo', 1],
    ['Undo', 0],
  ]) {
    await button(page, name).click();
    await expectSteps(page, steps);
  }
  await button(page, 'Hint').click();
  await expect(page.locator('.board .route')).toHaveAttribute('d', 'M1 1L9 1L9 3');
  await button(page, 'Solution').click();
  await expect(page.locator('.board .route')).toHaveAttribute('d', 'M1 1L9 1L9 7L10 7');
  await tap(page, route);
  await expect(page.getByText('With help')).toBeVisible();
  await button(page, 'Try again').click();
  await solveLevel(page, 1, 'practice');
  await expect(page.getByText('Personal best')).toBeVisible();
});

test('the clock stands while the tab is hidden', async ({ page }) => {
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await page.clock.install();
  await practise(page, 10, 'abc');
  await page.clock.fastForward(60_000);
  await setHidden(true);
  await page.clock.fastForward(600_000);
  await setHidden(false);
  await page.clock.fastForward(60_000);
  await expect(gauge(page, 'clock')).toHaveText(/^(3:00|2:\d\d)$/);
});

test('a broken link says what is wrong', async ({ page }) => {
  await page.goto('/labyrinth/?level=11&seed=abc');
  await expect(page.getByRole('alert')).toContainText('A level is a whole number from 1 to 10.');
});
