/** Plays Pawnfall as a person does. */
import { button, expect } from './fixtures.ts';

export const gauge = (page, name) => page.getByTestId(name);
export const message = (page) => page.getByTestId('message');
export const field = (page) => page.getByLabel('Command');

export const savedGame = (page) =>
  page.evaluate(() => JSON.parse(localStorage['labyrinth-arcade/pawnfall/games']).value[0]);

export async function type(page, command) {
  await field(page).fill(command);
  await field(page).press('Enter');
}

export async function open(page, { size, seed, par }) {
  await page.goto(`/pawnfall/?layout=${size}&seed=${encodeURIComponent(seed)}`);
  await expect(gauge(page, 'par')).toHaveText(String(par));
}

export async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('navigation').getByRole('button', { name: item }).click();
}
