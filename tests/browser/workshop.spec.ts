import { FORMATS } from '#formats/write/formats.ts';
import { bestRoute, generateSchema } from '#library/index.ts';
import { button, expect, test } from './fixtures.ts';
import { expectSteps } from './labyrinth.ts';
import { download, expectBest, field, openMore, radio, WORKSHOP } from './workshop.ts';

test('the address restores every option, and each file is that of the library', async ({
  page,
  context,
}) => {
  const options = { width: 40, height: 33, doors: 3, loops: 20, minSteps: 15, seed: 'é & ?' };
  const choices = { shape: 'heart', algorithm: 'wilson' };
  const schema = generateSchema({ ...options, ...choices });
  await page.goto(WORKSHOP);
  await radio(page, 'Tiles').check();
  await radio(page, choices.shape).check();
  await openMore(page);
  await field(page, 'algorithm').selectOption(choices.algorithm);
  for (const [name, value] of Object.entries(options)) await field(page, name).fill(String(value));
  await expect(page).toHaveURL(/seed=%C3%A9/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expectBest(page, bestRoute(schema).steps);

  await context.route('**/api/**', (route) => route.abort());
  // Chromium drops a tab's eleventh download within one second, so two share them.
  const second = await context.newPage();
  await second.goto(page.url());
  await expectBest(second, bestRoute(schema).steps);
  for (const [tab, solution] of [
    [second, false],
    [page, true],
  ]) {
    await tab.bringToFront();
    await tab.getByLabel('With the solution').setChecked(solution);
    for (const { label, write } of Object.values(FORMATS)) {
      const expected = Buffer.from(write(schema, { solution, seed: options.seed }));
      expect((await download(tab, label)).equals(expected), label).toBe(true);
    }
  }
  await button(page, 'Play').click();
  await expectSteps(page, 0);
  await expect(page).toHaveURL(/\?custom&.*shape=heart/);
});

test('a wish that cannot be met says what is possible, and offers it', async ({ page }) => {
  await page.goto(`${WORKSHOP}?width=5&height=5&doors=50`);
  await expect(page.getByText('at most 8 doors')).toBeVisible();
  await expect(button(page, 'Play')).toBeDisabled();
  await button(page, 'Ask for 8').click();
  await expect(button(page, 'Play')).toBeEnabled();
  await field(page, 'width').fill('1002');
  await expect(
    page.getByText('Width in tiles must be a whole number from 5 to 1001.'),
  ).toBeVisible();
});

test('every download that is asked for while the workers load is delivered', async ({
  page,
  context,
}) => {
  const { promise: loaded, resolve: load } = Promise.withResolvers();
  await context.route(/\.worker.*\.js$/, (route) => loaded.then(() => route.continue()));
  const names = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await page.goto(`${WORKSHOP}?width=9&height=7`);
  for (const label of ['SVG', 'PNG', 'PNG', 'JSON']) await button(page, label).click();
  await page.getByLabel('With the solution').check();
  await button(page, 'PNG').click();
  load();
  await expect
    .poll(() => names)
    .toEqual(['maze-9x7.svg', 'maze-9x7.png', 'maze-9x7.json', 'maze-9x7-solution.png']);
});

test("the home page's link to the worksheets keeps the last maze's options", async ({ page }) => {
  await page.goto(`${WORKSHOP}?width=9&height=7&seed=mine`);
  await expect(page).toHaveURL(/doors=1/);
  await page.goto('/');
  await page.getByRole('link', { name: 'Print worksheets' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page).toHaveURL(/width=9&height=7.*seed=mine/);
});
