import { recordRun } from '../support/bot.ts';
import { violationsOn } from './axe.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { gauge, giveUp, levelOn, newGame, saveRecord, solveLevel } from './labyrinth.ts';

const copiedBy = async (page, label) => {
  await button(page, label).click();
  await expect(page.getByText('Link copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
};

test('a friend is challenged, races with no help, and sends the result back', async ({
  page,
  context,
  browser,
}) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  await context.grantPermissions(permissions);
  await newGame(page);
  await solveLevel(page, 1);
  await page.keyboard.press('Enter');
  await solveLevel(page, 2);
  const total = Number(await gauge(page, 'points').innerText());
  await button(page, 'End game').click();
  await saveRecord(page, 'Ada');
  const challenge = await copiedBy(page, 'Challenge a friend');

  await using device = await browser.newContext({ permissions, reducedMotion: 'reduce' });
  const friend = await device.newPage();
  await friend.goto(challenge);
  await expect(heading(friend, 'Ada challenges you')).toBeVisible();
  await button(friend, 'Start the race').click();
  await levelOn(friend, 1, 'practice');
  await expect(friend.getByRole('button', { name: /Hint|Solution|Undo/ })).toHaveCount(0);
  await friend.keyboard.press('h');
  await solveLevel(friend, 1, 'practice');
  const scored = Number(await gauge(friend, 'points').innerText());
  await expect(friend.locator('.board .route')).toHaveCount(0);
  await expect(button(friend, 'Try again')).toHaveCount(0);

  await friend.goto(challenge.replace('&challenge', ''));
  await button(friend, 'Next level').click();
  await giveUp(friend);
  const verdict = new RegExp(`Ada.? won by ${total - scored} points`);
  await expect(friend.getByText(verdict)).toBeVisible();
  await expect(friend.locator('.picture .route')).toHaveCount(1);
  await expect(friend.locator('.summary .primary')).toHaveText('Rematch');
  await friend.keyboard.press('Shift');
  expect(await violationsOn(friend)).toEqual([]);

  await page.goto(await copiedBy(friend, 'Send the result back'));
  await expect(heading(page, verdict)).toBeVisible();
  await expect(page.getByRole('row', { name: 'Total' })).toContainText(`${scored}`);
  await button(friend, 'Rematch').click();
  await levelOn(friend, 1, 'practice');
  await expect(gauge(friend, 'points')).toHaveText('0');
});

test('a challenge goes by the share sheet where there is one', async ({ page, baseURL }) => {
  const { id } = await recordRun(baseURL, 'Shared');
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await page.goto(`/runs/${id}`, { waitUntil: 'networkidle' });
  await button(page, 'Challenge a friend').click();
  expect(await page.evaluate(() => window.shared)).toEqual({
    url: `${baseURL}/labyrinth/?race=${id}&challenge`,
  });
});

test('the records take in a new game with no reload', async ({ page, baseURL }) => {
  await page.clock.install();
  await page.goto('/records/?board=daily&division=bots');
  await expect(heading(page, 'The best bots')).toBeVisible();
  const options = { mode: 'daily', playerKey: 'the-key-of-a-latecomer' };
  await recordRun(baseURL, 'Latecomer', options);
  await page.clock.fastForward(30_000);
  await expect(page.getByRole('row', { name: 'Latecomer' })).toBeVisible();
});
