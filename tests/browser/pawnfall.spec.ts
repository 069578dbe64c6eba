import { GOLDEN_LAYOUTS } from '../golden/pawnfall.ts';
import { shortHash } from '../support/hash.ts';
import { violationsOn } from './axe.ts';
import { button, expect, heading, PHONE, tapAfresh, test } from './fixtures.ts';
import { choose, field, gauge, message, open, savedGame, type } from './pawnfall.ts';

async function expectAccessible(page) {
  expect(await violationsOn(page)).toEqual([]);
}

test('Chromium finds the golden pars', async ({ page }) => {
  for (const golden of GOLDEN_LAYOUTS) {
    await open(page, golden);
    expect(await shortHash(JSON.stringify((await savedGame(page)).parThrows))).toBe(golden.throws);
  }
});

test('a move clears a refused command and the reading of the old board', async ({ page }) => {
  await open(page, GOLDEN_LAYOUTS[0]);
  await type(page, 'take 99');
  await expect(page.getByRole('alert')).toContainText('64');
  await button(page, 'Hint').click();
  await button(page, 'Show a hint').click();
  await expect(page.getByRole('alert')).toBeEmpty();
  await expect(page.getByTestId('reading')).toContainText('11 pawns');
  await button(page, 'Play hint').click();
  await expect(page.getByTestId('reading')).toBeEmpty();
  await button(page, 'Undo').click();
  await expect(gauge(page, 'throws')).toHaveText('0');
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('typed commands clear a layout on par, with a reload on the way', async ({ page }) => {
  const [golden] = GOLDEN_LAYOUTS;
  await open(page, golden);
  await expect(page.getByTestId('reading')).toHaveText(/^11 pawns on the board: \d+ on [a-h]\d,/);
  for (const [index, { pawn, speed, direction }] of (await savedGame(page)).parThrows.entries()) {
    await type(page, `TAKE ${pawn}`);
    if (index === 4) {
      await page.reload();
      await expect(gauge(page, 'throws')).toHaveText('4');
      await expect(message(page)).toContainText(`Pawn ${pawn} hangs`);
    }
    await type(page, `throw ${String(speed).replace('.', ',')} ${direction[0]}`);
  }
  await expect(heading(page, `Cleared in ${golden.par} throws`)).toBeVisible();
  await expect(message(page)).toContainText('on par: 3 of 3 stars');
  await expect(page.getByText('A new personal best!')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Log of throws' }).getByRole('listitem')).toHaveCount(
    golden.par,
  );
  await expectAccessible(page);
  await choose(page, 'Options', 'Personal bests');
  await expect(page.getByRole('row', { name: '11 pawns' })).toContainText(String(golden.par));
  await expectAccessible(page);
});

test('a bad command says what is allowed and changes nothing', async ({ page }) => {
  await open(page, GOLDEN_LAYOUTS[0]);
  const before = await savedGame(page);
  for (const [command, allowed] of [
    ['layout 10', 'from 11 to 64'],
    ['take 65', 'from 1 to 64'],
    ['throw 1 north', 'No pawn is held'],
    ['throw 2 north', '0.1, 0.5 or 1'],
    ['<b>jump</b>', 'hint and help, not "<b>jump</b>"'],
  ]) {
    await type(page, command);
    await expect(page.getByRole('alert')).toContainText(allowed);
  }
  expect(await savedGame(page)).toEqual(before);
  await field(page).press('ArrowUp');
  await field(page).press('ArrowUp');
  await expect(field(page)).toHaveValue('throw 2 north');

  await type(page, 'layout 64');
  await expect(gauge(page, 'left')).toHaveText('64');
  await choose(page, 'Game', 'Back to last game');
  await expect(page).toHaveURL('/pawnfall/?layout=11&seed=abc');
});

test('by keyboard and with no network, hints lead from a wasted throw to the end', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, GOLDEN_LAYOUTS[0]);
  await choose(page, 'Options', 'Share layout');
  await expect(page.getByLabel('This link')).toHaveValue(/layout=11&seed=abc$/);
  await button(page, 'Close').click();
  await context.setOffline(true);
  await page.getByRole('grid', { name: 'Reserve' }).getByRole('button').first().focus();
  for (const key of ['End', ...Array(7).fill('ArrowDown'), 'ArrowLeft', 'Enter', '2', 'e'])
    await page.keyboard.press(key);
  await expect(message(page)).toContainText(
    'Pawn 63 hangs 3,906 m above the centre. Wind 0.5 east',
  );
  for (const [key, throws] of ['t1', 'u0', 'r1']) {
    await page.keyboard.press(key);
    await expect(gauge(page, 'throws')).toHaveText(throws);
  }
  for (const [name, text] of [
    ['height', '3,906 m'],
    ['fall', '28.2 s'],
    ['drift', '14.1 m'],
  ]) {
    await expect(gauge(page, name)).toHaveText(text);
  }
  await page.keyboard.press('h');
  await expect(page.getByRole('dialog')).toContainText('even if you start it again');
  await button(page, 'Show a hint').press('Enter');
  await expect(message(page)).toContainText('Hint: pawn');
  await page.keyboard.press('h');
  await expect(message(page)).not.toContainText('Hint: pawn');
  while (!(await message(page).textContent()).startsWith('Cleared')) {
    await page.keyboard.press('h');
    await expect(message(page)).toContainText('Hint: pawn');
    await page.keyboard.press('h');
    await expect(message(page)).not.toContainText('Hint: pawn');
  }
  await expect(page.getByText('this layout sets no personal best')).toBeVisible();
});

test("the daily goes by the server's date, whatever the device says", async ({ page, request }) => {
  await page.clock.setFixedTime('2020-01-01');
  const today = async () => (await (await request.get('/api/v1/daily')).json()).date;
  const dates = [await today()];
  await page.goto('/pawnfall/?daily');
  await expect(page).toHaveURL(/layout=32&seed=daily-/);
  expect([...dates, await today()]).toContain(page.url().slice(-10));
});

test('a broken link says why, and damaged saved state is passed over', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage['labyrinth-arcade/pawnfall/games'] = '{"version":1,"value":[{"history":7}]}';
  });
  await page.goto('/pawnfall/?layout=99&seed=abc');
  await expect(message(page)).toContainText('from 11 to 64, not "99"');
  await expect(gauge(page, 'left')).toHaveText('6');
});

test('undo, redo, hint and help can be typed, and a reload keeps the wind', async ({ page }) => {
  await open(page, GOLDEN_LAYOUTS[0]);
  await type(page, 'undo');
  await expect(page.getByRole('alert')).toHaveText('There is no throw to undo.');
  for (const [command, throws] of [
    ['take 64', '0'],
    ['throw 0.5 w', '1'],
    ['undo', '0'],
    ['redo', '1'],
  ]) {
    await type(page, command);
    await expect(gauge(page, 'throws')).toHaveText(throws);
  }
  await type(page, 'help');
  await expect(message(page)).toContainText('undo, redo, hint and help');
  await type(page, 'hint');
  await button(page, 'No hint').click();
  await expect(field(page)).toBeFocused();
  expect((await savedGame(page)).hinted).toBeUndefined();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'west' })).toBeChecked();
  await expect(page.getByRole('radio', { name: '0.5' })).toBeChecked();
  await type(page, 'layout 12');
  await choose(page, 'Game', 'Games under way');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Layout of 11' }).click();
  await expect(gauge(page, 'throws')).toHaveText('1');
});

test('a daily that arrives late leaves the board that is being played', async ({ page }) => {
  const { promise: mayAnswer, resolve: answer } = Promise.withResolvers();
  await page.route('**/api/v1/daily', (route) => mayAnswer.then(() => route.continue()));
  await open(page, GOLDEN_LAYOUTS[0]);
  await choose(page, 'Game', 'Daily layout');
  await type(page, 'take 64');
  answer();
  await expect(message(page)).toContainText("today's layout waits");
  await expect(gauge(page, 'left')).toHaveText('11');
});

test('at 320 px the result card is whole', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, GOLDEN_LAYOUTS[0]);
  for (const { pawn, speed, direction } of (await savedGame(page)).parThrows) {
    await type(page, `take ${pawn}`);
    await type(page, `throw ${speed} ${direction}`);
  }
  await page.evaluate(() => scrollTo(0, 0));
  const card = page.getByRole('region', { name: 'Result' });
  await expect(card).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Daily layout')).toBeInViewport({ ratio: 1 });
  expect(await card.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a first visit is guided, and board and controls fit the screen', async ({ page }) => {
    await page.goto('/pawnfall/');
    await expect(page.getByText('Begin by taking pawn 50')).toBeVisible();
    for (const part of [
      page.getByRole('grid', { name: 'Board' }),
      button(page, 'Throw'),
      button(page, 'Hint'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await tapAfresh(button(page, 'g7, pawn 50'));
    await tapAfresh(page.getByRole('radio', { name: 'west' }));
    await expect(message(page)).toContainText('would hit 12 and 7');
    await tapAfresh(page.getByLabel('Preview'));
    await expect(message(page)).not.toContainText('would hit');
    await tapAfresh(button(page, 'Throw'));
    await expect(message(page)).toContainText('Double hit!');

    await tapAfresh(button(page, 'Reserve'));
    await expectAccessible(page);
    await tapAfresh(button(page, 'Reserve pawn 64'));
    await tapAfresh(page.getByRole('radio', { name: 'north' }));
    await tapAfresh(button(page, 'Throw'));
    await expect(message(page)).toContainText('Quadruple hit!');
    await tapAfresh(button(page, 'd7, pawn 64'));
    await tapAfresh(button(page, 'Throw'));
    await tapAfresh(button(page, 'New layout'));
    await expect(gauge(page, 'left')).toHaveText('11');
    await expect(page.getByRole('button', { name: 'a8' }).first()).toBeFocused();
  });
});
