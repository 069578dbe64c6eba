import { violationsOn } from './axe.ts';
import { button, expect, PHONE, tapAfresh, test } from './fixtures.ts';

const verdict = (page) => page.getByRole('status');

async function type(page, text) {
  await page.getByLabel('Your guess').fill(String(text));
  await page.keyboard.press('Enter');
}

async function secretOf(page) {
  await expect(verdict(page)).toContainText('Make your first guess');
  return page.evaluate(
    () => JSON.parse(localStorage['labyrinth-arcade/guess/game']).value.round.number,
  );
}

test('a round by keyboard, with a reload on the way, and then exit', async ({ page }) => {
  await page.goto('/guess/');
  await expect(button(page, 'Play')).toBeEnabled();
  await page.keyboard.press('x');
  await expect(verdict(page)).toContainText('Press P to play or E to exit.');
  await page.keyboard.press('P');
  const number = await secretOf(page);
  await expect(page.getByLabel('Your guess')).toBeFocused();
  await page.keyboard.press('p');
  await expect(page.getByLabel('Your guess')).toHaveValue('');
  const offBy = (difference) => (number > 5 ? number - difference : number + difference);

  await type(page, offBy(5));
  await expect(verdict(page)).toContainText('You are too far from the number');
  await type(page, 11);
  await expect(verdict(page)).toContainText('A guess is a whole number from 1 to 10');
  await type(page, offBy(3));
  await page.reload();
  await expect(verdict(page)).toContainText('You are far from the number');
  await page.getByLabel('Shade the numbers').check();
  await expect(page.getByRole('img', { name: 'number line' })).toHaveAccessibleName(
    new RegExp(`${offBy(5)}: too far\\. ${offBy(3)}: far\\. Still possible: .*${number}`),
  );
  expect(await violationsOn(page)).toEqual([]);
  await type(page, offBy(1));
  await expect(verdict(page)).toContainText('You are close to the number');
  await type(page, number);
  await expect(verdict(page)).toContainText(`You found ${number} in 4 guesses`);

  await page.keyboard.press('p');
  await type(page, await secretOf(page));
  await expect(verdict(page)).toContainText('in 1 guess');
  await page.keyboard.press('e');
  await expect(verdict(page)).toContainText('Rounds: 2. Best: 1 guess. Average: 2.50.');
});

test('P and E can be switched off for good, and on again', async ({ page }) => {
  await page.goto('/guess/');
  await page.getByLabel('Let the keys P and E answer').uncheck();
  await page.reload();
  await expect(button(page, 'Play')).toBeEnabled();
  await page.keyboard.press('p');
  await page.keyboard.press('e');
  await expect(verdict(page)).toContainText('Can you find');
  await page.getByLabel('Let the keys P and E answer').check();
  await page.keyboard.press('p');
  const wrong = ((await secretOf(page)) % 10) + 1;
  await type(page, wrong);
  await type(page, wrong);
  await expect(verdict(page)).toContainText(`Guess 2 was ${wrong} again`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the line and the numbers fit the screen, and taps play a round', async ({ page }) => {
    await page.goto('/guess/');
    await button(page, 'Play').tap();
    const number = await secretOf(page);
    for (const part of [verdict(page), button(page, '10')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await tapAfresh(button(page, String(number)));
    await tapAfresh(button(page, 'Exit'));
    await expect(verdict(page)).toContainText('Rounds: 1.');
  });
});
