import { button, expect, heading, test } from './fixtures.ts';
import { addPlayers, saveRecord, solveLevel, startDaily } from './labyrinth.ts';

test('a blank, long or rude name is refused with the reason', async ({ page }) => {
  await page.goto('/player/');
  for (const [label, action] of [
    ['Your name on the boards', 'Use this name'],
    ["New player's name", 'Add player'],
  ]) {
    const field = page.getByLabel(label);
    for (const [name, reason] of [
      ['   ', /this has 0/],
      ['\u200b', /can be seen/],
      ['fuck', /could offend/],
      ['x'.repeat(60), /1 to 20 characters, and this has 60/],
    ]) {
      await field.fill(name);
      await button(page, action).click();
      await expect(field).toHaveAccessibleDescription(reason);
    }
  }
  await expect(heading(page, 'Playing with no name yet')).toBeVisible();
});

test('a carried key leaves a device with its records whole, and an erase reaches every device', async ({
  page,
  browser,
  baseURL,
}) => {
  await startDaily(page);
  await solveLevel(page, 1, 'daily');
  await button(page, 'End game').click();
  await saveRecord(page, 'Borrower');
  const key = await page.evaluate(
    () => JSON.parse(localStorage['labyrinth-arcade/player']).value.key,
  );

  await using device = await browser.newContext({ baseURL });
  const borrowed = await device.newPage();
  async function useKey() {
    await borrowed.getByLabel('Key from another device').fill(key);
    await button(borrowed, 'Use this key').click();
    await expect(heading(borrowed, 'Playing as Borrower')).toBeVisible();
  }
  await borrowed.goto('/player/');
  await borrowed.getByLabel('Your name on the boards').fill('Owner');
  await Promise.all([borrowed.waitForEvent('load'), button(borrowed, 'Use this name').click()]);
  await useKey();
  await expect(borrowed.getByTestId('totals')).toContainText(/Games\s*1/);
  await expect(borrowed.getByRole('row', { name: /^Today's ten \d/ })).toContainText(/\d+ of \d+/);
  await page.goto('/player/');
  for (const name of ['Lender', 'Borrower']) {
    await page.getByLabel('Your name on the boards').fill(name);
    await Promise.all([page.waitForEvent('load'), button(page, 'Use this name').click()]);
    await borrowed.reload();
    await expect(heading(borrowed, `Playing as ${name}`)).toBeVisible();
  }
  await borrowed.goto('/labyrinth/?daily');
  await expect(borrowed.getByText('You have had your try')).toBeVisible();
  await borrowed.goto('/player/');
  await button(borrowed, 'Take my key off this device').click();
  await button(borrowed, 'Take it off').click();
  await expect(heading(borrowed, 'Playing as Owner')).toBeVisible();
  expect(await borrowed.evaluate(() => JSON.stringify(localStorage))).not.toContain(key);

  const listed = page.getByRole('columnheader', { name: 'Saved games' });
  await page.goto('/records/?board=daily');
  await expect(page.locator('.mine')).toContainText('Borrower');
  await expect(listed).toBeVisible();

  await useKey();
  await button(borrowed, 'Erase everything').click();
  await button(borrowed, 'Erase for good').click();
  await expect(heading(borrowed, 'Erased')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'On this device')).toBeVisible();
  await expect(listed).toBeHidden();
});

test('an erase offers to delete hosted rooms, and hands the device to who is left', async ({
  page,
  request,
}) => {
  await addPlayers(page, ['Ann', 'Cy']);
  await expect(page.getByRole('button', { name: 'Switch to' })).toHaveText(['Switch to Ann']);
  await page.getByLabel("New player's name").fill('ann');
  await button(page, 'Add player').click();
  await expect(page.getByText('ann plays on this device already')).toBeVisible();

  const { code, hostToken } = await (await request.post('/api/v1/rooms', { data: {} })).json();
  await page.goto(`/rooms/?code=${code}#host=${hostToken}`);
  await expect(page.getByText('Safari does so after a week away')).toBeVisible();
  await page.goto('/player/');
  await button(page, 'Erase everything').click();
  await expect(page.getByLabel(code)).toBeChecked();
  await button(page, 'Erase for good').click();
  await expect(page.getByRole('dialog')).toContainText('Now playing as Ann');
  expect((await request.get(`/api/v1/rooms/${code}`)).status()).toBe(404);
  await page.goto('/player/');
  await expect(heading(page, 'Playing as Ann')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Switch to' })).toHaveCount(0);
});
