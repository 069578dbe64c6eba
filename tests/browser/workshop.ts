import { readFileSync } from 'node:fs';
import { button, expect } from './fixtures.ts';
import { gauge } from './labyrinth.ts';

export const WORKSHOP = '/labyrinth/workshop/';

export const field = (page, name) => page.locator(`[name=${name}]`);
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const openMore = (page) => page.locator('summary', { hasText: 'More' }).click();
export const expectBest = (page, steps) =>
  expect(gauge(page, 'bestSteps')).toHaveText(String(steps));

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}
