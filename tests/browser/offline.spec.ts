import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { planStorage, readSite } from '../../scripts/offline.ts';
import { recordRun } from '../support/bot.ts';
import { startRelay } from '../support/releases.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { expectSteps, gauge, giveUp, levelOn, newGame, solveLevel, tap } from './labyrinth.ts';

test.use({ serviceWorkers: 'allow' });

const untilKept = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });

test('a first visit stores under 600 KB, on any page but a tool', async ({ page }) => {
  const site = readSite('dist/client');
  const bytesOf = (paths) => paths.reduce((sum, path) => sum + gzipSync(site.get(path)).length, 0);
  await page.goto('/');
  await expect(page.getByRole('contentinfo')).toContainText('The games are ready offline.');
  const stored = await cachedPaths(page);
  const first = bytesOf(stored);
  console.log(`The first visit stores ${first} bytes in ${stored.length} files.`);
  expect(first).toBeLessThan(600_000);
  const { later, tools } = planStorage(site);
  for (const [path, added] of Object.entries(later))
    if (!tools.includes(path)) expect(first + bytesOf(added), path).toBeLessThan(600_000);
});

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

test('the games work offline after one visit, and the tools once they have been opened', async ({
  page,
  context,
  baseURL,
}) => {
  using site = await startRelay(baseURL);
  await page.goto(`${site.url}/labyrinth/workshop/`);
  await expect(page.getByRole('contentinfo')).toContainText('this page are ready offline.');
  await page.goto(`${site.url}/labyrinth/`);
  await openPastedMaze(page);
  await page.goto(`${site.url}/records/`);
  await expect(page.getByRole('contentinfo')).toContainText('The games are ready offline.');
  site.cut();
  await context.setOffline(true);

  await page.goto(`${site.url}/labyrinth?level=2&seed=abc`);
  await solveLevel(page, 2, 'practice');
  await openPastedMaze(page);
  await button(page, 'Play').click();
  await expectSteps(page, 0);
  await tap(page, 'RR');
  await expect(heading(page, /A perfect route|You found the way/)).toBeVisible();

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
  const cached = await cachedPaths(page);
  expect(cached).toContain('/labyrinth/');
  expect(cached.filter((path) => /^\/(api|runs)\//.test(path))).toEqual([]);
});

test('a new deploy reaches an open tab, and its game goes on', async ({ page, baseURL }) => {
  using site = await startRelay(baseURL);
  await page.goto(`${site.url}/help/`);
  await expect(page.getByRole('contentinfo')).toContainText('ready offline.');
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
  // The dialog is a script of the old release that this tab has not asked for yet.
  await button(page, 'File').click();
  await page.getByRole('navigation').getByRole('button', { name: 'Open game' }).click();
  await expect(page.getByLabel('Choose a file')).toBeAttached();
  await page.keyboard.press('Escape');

  await giveUp(page);
  await button(page, 'Reload').click();
  await expect(page.locator('astro-island').first()).toHaveAttribute('component-url', /\/next\//);
  await expect(heading(page, 'Level 10 given up')).toBeVisible();

  site.cut();
  await page.goto(`${site.url}/help/`);
  await expect(heading(page, 'The score')).toBeVisible();
  expect(await page.content()).toContain('/_astro/next/');
});
