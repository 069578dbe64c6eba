/** No game of the labyrinth is lost, or saved as someone else's. */
import { newCaller } from '../support/bot.ts';
import { button, expect, goBack, heading, test } from './fixtures.ts';
import { expectSteps, gauge, levelOn, newGame, practise, saveRecord } from './labyrinth.ts';
import { solveLevel, tap } from './labyrinth.ts';

async function endAfterOneLevel(page) {
  await solveLevel(page, 1);
  await button(page, 'End game').click();
}

async function saveAs(page, name, answer) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Save record').click();
  await button(page, answer).click();
  await expect(heading(page, `Saved as ${name}`)).toBeVisible();
}

const storedValue = (page, key) =>
  page.evaluate((key) => JSON.parse(localStorage[`labyrinth-arcade${key}`]).value, key);

test('a new name is asked about, and a new player takes nothing from the first', async ({
  page,
}) => {
  await newGame(page);
  await endAfterOneLevel(page);
  await saveRecord(page, 'Mum');
  for (const answer of ['Kid, a new player', 'Kid, who plays here too']) {
    await button(page, 'New game').click();
    // Once the device has two players, it asks.
    if (answer.endsWith('here too')) await button(page, 'Mum').click();
    await endAfterOneLevel(page);
    await expect(page.getByText('Playing as Mum')).toBeVisible();
    await saveAs(page, 'Kid', answer);
  }
  expect((await storedValue(page, '/player')).records).toHaveLength(1);
  expect(await storedValue(page, '/labyrinth/log')).toHaveLength(1);
  expect(await storedValue(page, '.1/labyrinth/log')).toHaveLength(2);
  await Promise.all([page.waitForEvent('load'), button(page, 'Switch to Kid').click()]);
  await page.goto('/records/');
  await expect(page.locator('.mine')).toContainText('Kid');
  await expect(page.getByRole('row', { name: 'Kid' })).toHaveCount(1);
  await expect(page.getByRole('row', { name: 'Mum' })).toHaveCount(1);
});

test('after a change of player, Back plays as the new one', async ({ page }) => {
  await newGame(page);
  await endAfterOneLevel(page);
  await saveRecord(page, 'First');
  await button(page, 'Options').click();
  await page.getByRole('link', { name: 'Switch player' }).click();
  await page.getByLabel("New player's name").fill('Second');
  await button(page, 'Add player').click();
  await expect(heading(page, 'Playing as Second')).toBeVisible();
  await goBack(page);
  await expect(page.getByText('Playing as Second')).toBeVisible();
  await button(page, 'New game').click();
  await button(page, 'Second').click();
  await endAfterOneLevel(page);
  await saveRecord(page, 'Second');
  await page.goto('/records/');
  for (const name of ['First', 'Second'])
    await expect(page.getByRole('row', { name })).toHaveCount(1);
});

test('a save whose answer was lost is found again, with its player', async ({ page }) => {
  await newGame(page);
  await endAfterOneLevel(page);
  await saveRecord(page, 'Owner');
  await button(page, 'New game').click();
  await endAfterOneLevel(page);
  await page.route('**/record', (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel('Name', { exact: true }).fill('Visitor');
  await button(page, 'Save record').click();
  await button(page, 'Visitor, a new player').click();
  await expect(page.getByText("The server isn't answering")).toBeVisible();
  await page.goto('/about/');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto('/labyrinth/');
  await expect(heading(page, 'Saved as Visitor')).toBeVisible();
  expect((await storedValue(page, '/player')).name).toBe('Owner');
  expect((await storedValue(page, '.1/player')).records).toHaveLength(1);
});

test('a game erased from another device says so, and is not opened again', async ({
  page,
  baseURL,
}) => {
  await newGame(page);
  await solveLevel(page, 1);
  await newCaller(baseURL)('DELETE', '/players/me', (await storedValue(page, '/player')).key);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The server no longer has this game');
  await expect(button(page, 'Next level')).toHaveCount(0);
  await page.reload();
  await expect(heading(page, 'The labyrinth')).toHaveText('The labyrinth');
  await expect(button(page, 'Open game')).toBeEnabled();
});

test('Try again keeps the earlier levels, and another practice puts this one aside', async ({
  page,
  context,
}) => {
  await practise(page, 1, 'abc');
  await solveLevel(page, 1, 'practice');
  const points = await gauge(page, 'points').innerText();
  await page.keyboard.press('Enter');
  await solveLevel(page, 2, 'practice');
  await button(page, 'Try again').click();
  const { route } = await levelOn(page, 2, 'practice');
  await expect(gauge(page, 'points')).toHaveText(points);

  const second = await context.newPage();
  await tap(second, (await practise(second, 3, 'other')).route.slice(0, 2));
  await expectSteps(second, 2);
  await second.reload();
  await page.bringToFront();
  await tap(page, route.slice(0, 3));
  await expectSteps(page, 3);
  await page.reload();
  await expectSteps(page, 3);
  await button(page, 'File').click();
  await button(page, 'Games put aside').click();
  await page.getByRole('button', { name: 'at level 3' }).click();
  await expectSteps(page, 2);
});

test('a walk in one opened maze outlasts a walk in another', async ({ page }) => {
  const open = async (seed) => {
    await page.goto(`/labyrinth/?custom&width=9&height=9&seed=${seed}`);
    await expect(button(page, 'Give up level')).toBeVisible();
  };
  await open('one');
  await tap(page, 'UDLR');
  await expect(gauge(page, 'steps')).not.toHaveText('0');
  await button(page, 'Start again').click();
  await button(page, 'Keep playing').click();
  const steps = await gauge(page, 'steps').innerText();
  await open('two');
  await open('one');
  await expectSteps(page, steps);
});

test('a feat has its moment once, which any key ends and reduced motion stills', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const moment = page.getByTestId('moment');
  const wallColour = () =>
    page
      .locator('.board .walls')
      .first()
      .evaluate((walls) => getComputedStyle(walls).color);
  // Keeps the moment's own timer from ending it, however slow the machine is.
  await page.addInitScript(() => {
    const start = setTimeout;
    window.setTimeout = (work, ms, ...rest) => start(work, ms > 1000 ? 1e6 : ms, ...rest);
  });
  await practise(page, 1, 'abc');
  const ink = await wallColour();
  await solveLevel(page, 1, 'practice');
  await expect(moment).toContainText('Perfect!');
  expect(await moment.evaluate((card) => card.getAnimations({ subtree: true }))).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(moment).toHaveCount(0);
  await page.reload({ waitUntil: 'networkidle' });
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  await expect(moment).toHaveCount(0);
  await page.keyboard.press('Enter');
  await levelOn(page, 2, 'practice');
  expect(await wallColour()).not.toBe(ink);
});
