import { GOLDEN_LAYOUTS } from '../golden/pawnfall.ts';
import { button, doubleTap, expect, heading, PHONE, test } from './fixtures.ts';
import { expectSteps, newGame, practise, tap } from './labyrinth.ts';
import { choose, gauge, message, open, type } from './pawnfall.ts';

const guessesOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage['labyrinth-arcade/guess/game']).value.round.guesses);
const numberOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage['labyrinth-arcade/guess/game']).value.round.number);

for (const [name, twice, device] of [
  ['tap', doubleTap, PHONE],
  ['click', (locator) => locator.dblclick(), {}],
]) {
  test.describe(`a double ${name}`, () => {
    test.use(device);

    test('in Guess makes no guess on Play, one on a number, and leaves the win up', async ({
      page,
    }) => {
      await page.goto('/guess/');
      await twice(button(page, 'Play'));
      expect(await guessesOf(page)).toEqual([]);
      const number = await numberOf(page);
      const wrong = (number % 10) + 1;
      await twice(button(page, String(wrong)));
      await twice(button(page, String(number)));
      await expect(page.getByText('Another round?')).toBeVisible();
      expect(await guessesOf(page)).toEqual([wrong, number]);
    });

    test("in Pawnfall leaves the dialog open, and doesn't play a hint's throw", async ({
      page,
    }) => {
      await open(page, GOLDEN_LAYOUTS[0]);
      await twice(button(page, 'Hint'));
      await twice(button(page, 'Show a hint'));
      await button(page, 'Play hint').click();
      await expect(gauge(page, 'throws')).toHaveText('1');
      await twice(button(page, 'Hint'));
      await expect(message(page)).toContainText('Hint: pawn');
      await expect(gauge(page, 'throws')).toHaveText('1');
    });

    test('is two steps on the pad', async ({ page }) => {
      await page.setViewportSize(PHONE.viewport);
      await practise(page, 1, 'abc');
      await twice(button(page, 'Right'));
      await expectSteps(page, 2);
    });
  });
}

test('U and R undo and redo on a Russian layout, and on Colemak R does not move', async ({
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  const press = (code, key) =>
    Promise.all(
      ['keyDown', 'keyUp'].map((type) =>
        session.send('Input.dispatchKeyEvent', { type, code, key }),
      ),
    );
  await practise(page, 1, 'abc');
  await tap(page, 'RR');
  await expectSteps(page, 2);
  for (const [undo, redo] of [
    [
      ['KeyU', 'г'],
      ['KeyR', 'к'],
    ],
    [
      ['KeyI', 'u'],
      ['KeyS', 'r'],
    ],
  ]) {
    await press(...undo);
    await expect(button(page, 'Redo')).toBeEnabled();
    await press(...redo);
    await expect(button(page, 'Redo')).toBeDisabled();
  }
});

test('the keyboard keeps its place when its button is disabled', async ({ page }) => {
  await open(page, GOLDEN_LAYOUTS[0]);
  await type(page, 'take 64');
  await type(page, 'throw 1 n');
  await button(page, 'Undo').press('Enter');
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('Enter');
  await expect(gauge(page, 'throws')).toHaveText('0');
  await page.keyboard.press('r');
  await expect(gauge(page, 'throws')).toHaveText('1');
  await expect(button(page, 'Undo')).toBeFocused();
});

test('with no clipboard the text is shown, selected, and a click outside closes the dialog', async ({
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, GOLDEN_LAYOUTS[0]);
  await choose(page, 'Options', 'Share layout');
  await button(page, 'Copy link').click();
  const text = page.getByLabel('Text to copy');
  await expect(text).toBeFocused();
  expect(await text.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    page.url(),
  );
  await page.mouse.click(5, 300);
  await expect(heading(page, 'Share this layout')).toBeHidden();
});

test("Share hands the link to the device's share sheet", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await open(page, GOLDEN_LAYOUTS[0]);
  await choose(page, 'Options', 'Share layout');
  await button(page, 'Share').click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url: page.url() });
});

test('at 360 px the offline notice covers neither menu, maze nor pad', async ({
  page,
  context,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await newGame(page);
  await context.setOffline(true);
  const notice = page.getByText('You are offline');
  await expect(notice).toBeInViewport({ ratio: 1 });
  const a = await notice.boundingBox();
  for (const part of [
    page.getByRole('navigation'),
    page.locator('.board'),
    page.getByLabel('Direction pad'),
  ]) {
    const b = await part.boundingBox();
    const isApart =
      a.x >= b.x + b.width ||
      b.x >= a.x + a.width ||
      a.y >= b.y + b.height ||
      b.y >= a.y + a.height;
    expect(isApart).toBe(true);
  }
});
