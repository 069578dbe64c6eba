import { button, doubleTap, expect, PHONE, test } from './fixtures.ts';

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
  });
}
