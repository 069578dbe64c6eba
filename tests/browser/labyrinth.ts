/** Plays the labyrinth as a person does. */
import { solve } from '../support/search.ts';
import { button, expect, heading } from './fixtures.ts';

export const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

export const gauge = (page, name) => page.getByTestId(name);
export const expectSteps = (page, steps) => expect(gauge(page, 'steps')).toHaveText(String(steps));

/** The present player's saved games of one store, the latest first. */
export function storedGames(page, store = 'levels') {
  return page.evaluate((store) => {
    const read = (key) => JSON.parse(localStorage.getItem(key))?.value;
    const seat = read('labyrinth-arcade.seat');
    const list = `labyrinth-arcade${seat ? `.${seat}` : ''}/labyrinth/games/${store}`;
    return read(list).map((id) => read(`${list}/${id}`));
  }, store);
}

const wayOf = ({ mode, daily }) => (mode === 'practice' ? mode : daily ? 'daily' : 'game');

/** Waits for a level to begin, and gives its schema, which the page keeps in order to resume. */
export async function levelOn(page, level, way = 'game') {
  await expect(gauge(page, 'level')).toHaveText(new RegExp(`^${level}/`));
  await expect(button(page, 'Give up level')).toBeVisible();
  const { schema } = (await storedGames(page)).find((game) => wayOf(game) === way).phase.play;
  return { ...schema, route: solve(schema.rows) };
}

export async function newGame(page, origin = '') {
  await page.goto(`${origin}/labyrinth/`);
  await button(page, 'New game').click();
  return levelOn(page, 1);
}

export async function startDaily(page) {
  await page.goto('/labyrinth/?daily');
  await button(page, "Start today's ten").click();
  return levelOn(page, 1, 'daily');
}

/** Gives up a level that has something to lose, and so asks first. */
export async function giveUp(page) {
  await button(page, 'Give up level').click();
  await button(page, 'Give up').click();
}

export async function practise(page, level, seed) {
  await page.goto(`/labyrinth/?level=${level}&seed=${encodeURIComponent(seed)}`);
  return levelOn(page, level, 'practice');
}

export async function tap(page, moves, keys = ARROWS) {
  // Down and up go together, so that a busy machine can't turn a tap into a held key.
  for (const move of moves)
    await Promise.all([page.keyboard.down(keys[move]), page.keyboard.up(keys[move])]);
}

export async function solveLevel(page, level, way) {
  await tap(page, (await levelOn(page, level, way)).route);
  await expect(heading(page, `Level ${level} solved`)).toBeVisible();
}

export async function saveRecord(page, name) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Save record').click();
  await expect(heading(page, `Saved as ${name}`)).toBeVisible();
}

/** The last of them then has the device. */
export async function addPlayers(page, names) {
  await page.goto('/player/');
  for (const name of names) {
    await page.getByLabel("New player's name").fill(name);
    await button(page, 'Add player').click();
    await expect(heading(page, `Playing as ${name}`)).toBeVisible();
  }
}
