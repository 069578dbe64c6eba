import { readFileSync } from 'node:fs';
import { recordRun } from '../support/bot.ts';
import { startRelay } from '../support/releases.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { expectSteps, gauge, giveUp, levelOn, newGame, solveLevel, tap } from './labyrinth.ts';

test.use({ serviceWorkers: 'allow' });

const untilKept = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

async function openPastedMaze(page) {
  await button(page, 'File').click();
  await page.getByRole('navigation').getByRole('button', { name: 'Open game' }).click();
  const file = {
    name: 'maze.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('#####\n#S.D#\n#####\n'),
  };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(page.getByRole('dialog')).toContainText('5 × 3 tiles');
}

test('after one visit to the home page, everything but the records works with no network', async ({
  page,
  context,
  baseURL,
}) => {
  using site = await startRelay(baseURL);
  await page.goto(site.url);
  await untilKept(page);
  site.cut();
  await context.setOffline(true);

  await page.goto(`${site.url}/labyrinth?level=2&seed=abc`);
  await solveLevel(page, 2, 'practice');
  await openPastedMaze(page);
  await button(page, 'Play').click();
  await expectSteps(page, 0);
  await tap(page, 'RR');
  await expect(heading(page, 'Maze solved')).toBeVisible();

  await page.goto(`${site.url}/labyrinth/?play`);
  await expect(page.getByText('Waiting for level 1')).toBeVisible();
  await button(page, 'Play unranked').click();
  await solveLevel(page, 1);
  await expect(gauge(page, 'level')).toHaveText('1/10');

  await page.goto(`${site.url}/labyrinth/workshop/`);
  await button(page, 'Print worksheets').click();
  const [pdf] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Make PDF').click(),
  ]);
  expect(readFileSync(await pdf.path(), 'latin1')).toMatch(/^%PDF-/);

  await page.goto(`${site.url}/pawnfall/?layout=11&seed=abc`);
  await expect(gauge(page, 'par')).toHaveText(/^\d+$/);
  await page.goto(`${site.url}/guess/`);
  await button(page, 'Play').click();
  await expect(page.getByText('Make your first guess')).toBeVisible();
  await page.goto(`${site.url}/ball/?height=10&ratio=0.75`);
  await expect(page.getByRole('cell', { name: '63.993' })).toBeVisible();
  await page.goto(`${site.url}/records/`);
  await expect(page.getByText('The records could not be loaded.')).toBeVisible();
  await page.goto(`${site.url}/runs/any`);
  await expect(heading(page, 'You are offline')).toBeVisible();
});

test('the site can be installed, and keeps no run or record', async ({
  page,
  context,
  baseURL,
}) => {
  const { id } = await recordRun(baseURL, 'Uncached');
  await page.goto('/');
  await untilKept(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser context is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await newGame(page);
  await page.goto('/records/?division=bots');
  await page.goto(`/runs/${id}`);
  await expect(heading(page, 'Uncached')).toBeVisible();
  const cached = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(cached).toContain('/labyrinth/');
  expect(cached.filter((path) => /^\/(api|runs)\//.test(path))).toEqual([]);
});

test('a new deploy reaches an open tab, and its game goes on', async ({ page, baseURL }) => {
  using site = await startRelay(baseURL);
  await page.goto(site.url);
  await untilKept(page);
  await page.goto(`${site.url}/labyrinth/?level=10&seed=abc`);
  const { route } = await levelOn(page, 10, 'practice');
  await tap(page, route.slice(0, 4));

  site.isDeployed = true;
  await page.evaluate(async () => {
    const changed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', resolve),
    );
    document.dispatchEvent(new Event('visibilitychange'));
    await changed;
  });
  await untilKept(page);
  await tap(page, route.slice(4, 8));
  await expectSteps(page, 8);
  await expect(button(page, 'Reload')).toBeHidden();
  // The readers are a script of the old release that this tab has not asked for yet.
  await openPastedMaze(page);
  await page.keyboard.press('Escape');

  await giveUp(page);
  await button(page, 'Reload').click();
  await expect(page.locator('astro-island')).toHaveAttribute('component-url', /\/next\//);
  await expect(heading(page, 'Level 10 given up')).toBeVisible();
});
