import { GOLDEN_LAYOUTS } from '../golden/pawnfall.ts';
import { button, expect, goBack, heading, test } from './fixtures.ts';
import { gauge, open, type } from './pawnfall.ts';

async function secondTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

async function startGuessing(page) {
  await page.goto('/guess/');
  await button(page, 'Play').click();
  await expect(page.getByText('Make your first guess')).toBeVisible();
}

async function addPlayer(page, name) {
  await page.getByLabel("New player's name").fill(name);
  await button(page, 'Add player').click();
  await expect(heading(page, `Playing as ${name}`)).toBeVisible();
}

test('Back brings the same page back alive, and it catches up with what it missed', async ({
  page,
}) => {
  await page.goto('/guess/');
  await expect(button(page, 'Play')).toBeEnabled();
  await page.evaluate(() => (window.isSamePage = true));
  await page.goto('/about/');
  await startGuessing(await secondTab(page, '/about/'));
  await goBack(page);
  await expect(page.getByText('Make your first guess')).toBeVisible();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test('a change of player is followed by another tab, and after Back', async ({ page }) => {
  await startGuessing(page);
  const tab = await secondTab(page, '/guess/');
  await expect(tab.getByText('Make your first guess')).toBeVisible();
  await page.goto('/player/');
  await addPlayer(page, 'Kid');
  await expect(button(tab, 'Play')).toBeEnabled();
  await goBack(page);
  await expect(button(page, 'Play')).toBeEnabled();
});

test('an erase is followed by another tab, and after Back', async ({ page }) => {
  await startGuessing(page);
  await page.goto('/player/');
  await addPlayer(page, 'Kid');
  const tab = await secondTab(page, '/player/');
  await expect(heading(tab, 'Playing as Kid')).toBeVisible();
  await button(page, 'Erase everything').click();
  await button(page, 'Erase for good').click();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(heading(tab, 'Playing with no name yet')).toBeVisible();
  await expect(page).toHaveURL('/');
  await goBack(page);
  await expect(heading(page, 'Playing with no name yet')).toBeVisible();
});

test('two tabs play one game of Pawnfall, and neither loses a throw', async ({ page }) => {
  await open(page, GOLDEN_LAYOUTS[0]);
  const tab = await secondTab(page, '/pawnfall/');
  await expect(gauge(tab, 'left')).toHaveText('11');
  for (const [index, [player, watcher]] of [
    [page, tab],
    [tab, page],
  ].entries()) {
    await type(player, 'take 64');
    await type(player, 'throw 1 n');
    await expect(gauge(watcher, 'throws')).toHaveText(String(index + 1));
  }
  await type(tab, 'layout 12');
  await expect(gauge(page, 'throws')).toHaveText('2');
  await page.reload();
  await expect(gauge(page, 'throws')).toHaveText('2');
});
