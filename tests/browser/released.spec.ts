/**
 * What a release left in a browser, a file or a link opens whole. These tests know only what a
 * page shows and sends, and nothing of how it is stored. tests/fixtures/README.md lists the games.
 */
import { readFileSync } from 'node:fs';
import { press, untilPlayable } from './cells.ts';
import { button, expect, heading, test as base } from './fixtures.ts';
import { expectSteps, gauge, tap } from './labyrinth.ts';

const read = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
const { storage, games } = read('browser-2.json');
const links = read('links-2.json');

const test = base.extend({
  storageState: ({ baseURL }, use) => {
    const localStorage = Object.entries(storage).map(([name, envelope]) => ({
      name,
      value: JSON.stringify(envelope),
    }));
    return use({ cookies: [], origins: [{ origin: baseURL, localStorage }] });
  },
});

/** Goes back to the moment when a game was left, with the server answering as it did then. */
async function open(page, { link, at, answers = {} }) {
  await page.clock.setFixedTime(at);
  for (const [call, json] of Object.entries(answers))
    await page.route(`**/api/v1${call.split(' ')[1]}`, (route) => route.fulfill({ json }));
  await page.goto(link);
}

async function resume(page, game) {
  await open(page, game);
  await expectSteps(page, game.steps);
  if (game.points) await expect(gauge(page, 'points')).toHaveText(String(game.points));
}

/** Walks the rest of level 2, whose whole route must then go to the server that dealt it. */
async function finishOnServer(page, { steps, rest, answers, token }) {
  const start = Object.keys(answers).find((call) => call.endsWith('/start'));
  const address = `**/api/v1${start.split(' ')[1].replace(/start$/, 'finish')}`;
  const { promise: sent, resolve } = Promise.withResolvers();
  await page.route(address, (route) => resolve(route.request()));
  await tap(page, rest);
  const request = await sent;
  expect(request.headers().authorization).toBe(`Bearer ${token}`);
  expect(request.postDataJSON().moves).toMatch(new RegExp(`^[UDLR]{${steps}}${rest}$`));
}

for (const name of ['ranked', 'daily', 'room']) {
  test(`a half-played ${name} game goes on from where it was left`, async ({ page }) => {
    await page.routeWebSocket(/live/, (socket) => socket.close());
    await resume(page, games[name]);
    await finishOnServer(page, games[name]);
  });
}

test("the second player's second try of the Daily goes on", async ({ page }) => {
  await open(page, games.player);
  await Promise.all([page.waitForEvent('load'), button(page, 'Switch to Kid').click()]);
  await expect(heading(page, 'Playing as Kid')).toBeVisible();
  await resume(page, games.dailyAgain);
  await finishOnServer(page, games.dailyAgain);
});

test('a race and a practice go on, and a game that was put aside comes back', async ({ page }) => {
  for (const [game, level] of [
    [games.race, 2],
    [games.practice, 3],
  ]) {
    await resume(page, game);
    if (game === games.race) await expect(page.getByText('Rival').first()).toBeAttached();
    await tap(page, game.rest);
    await expect(heading(page, `Level ${level} solved`)).toBeVisible();
  }
  await open(page, {
    ...games.ranked,
    answers: { ...games.ranked.answers, ...games.shelved.answers },
  });
  await button(page, 'File').click();
  await button(page, 'Games put aside').click();
  await page.getByRole('button', { name: `Ranked game ${games.shelved.points} points` }).click();
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  await expect(gauge(page, 'points')).toHaveText(String(games.shelved.points));
});

test('an opened file and a custom schema go on, and the best is remembered', async ({ page }) => {
  await resume(page, games.file);
  await tap(page, games.file.rest);
  await expect(heading(page, 'A perfect route!')).toBeVisible();
  await resume(page, games.custom);
  await button(page, 'Hint').click();
  await tap(page, games.custom.rest);
  // A best is scored again by the maze's present weight, so its time is what stays.
  await expect(page.getByText('Your best here')).toContainText(
    /Your best here: \d+ points in 1\.7 s/,
  );
  await page.goto('/labyrinth/?open');
  await expect(page.getByLabel('Or paste a maze')).toHaveValue(/#S\.\.\.D#/);
});

test('hexagons and a stage with a key in hand go on, and the stars are kept', async ({ page }) => {
  await open(page, games.stars);
  await expect(gauge(page, 'stars')).toHaveText(`${games.stars.stars} of 90 stars`);
  for (const [game, end] of [
    [games.hexagons, heading(page, 'A perfect route!')],
    [games.stage, page.getByRole('img', { name: '3 of 3 stars' })],
  ]) {
    await resume(page, game);
    await untilPlayable(page);
    await press(page, game.rest);
    await expect(end).toBeVisible();
  }
});

test('a Sprint goes on in its second maze', async ({ page }) => {
  await open(page, games.sprint);
  await untilPlayable(page);
  await expect(gauge(page, 'solved')).toHaveText('1');
  await press(page, games.sprint.rest);
  await expect(gauge(page, 'solved')).toHaveText('2');
});

test('drawings, a painting, a hosted room, Pawnfall and Guess are kept', async ({ page }) => {
  await open(page, games.drawing);
  await expect(gauge(page, 'bestSteps')).toHaveText(String(games.drawing.bestSteps));
  await expect(page.getByLabel('Name of this drawing')).toHaveValue('Castle');
  await expect(button(page, 'Delete Tower, unfinished')).toBeVisible();
  await page.goto('/labyrinth/workshop/?tiling=square&level=9&seed=abc');
  await button(page, 'Paint').click();
  await expect(page).toHaveURL(new RegExp(`mask=${games.painting.mask}`));

  await open(page, { ...games.pawnfall, link: '/pawnfall/' });
  await expect(gauge(page, 'throws')).toHaveText(String(games.pawnfall.throws));
  await expect(gauge(page, 'left')).toHaveText(String(games.pawnfall.left));
  await open(page, games.guess);
  await expect(page.getByRole('status')).toContainText('You are too far from the number');
  await page.getByLabel('Your guess').fill(String(games.guess.number));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('in 2 guesses');

  await page.routeWebSocket(/live/, (socket) => socket.close());
  await open(page, games.hostedRoom);
  const started = page.waitForRequest(`**/rooms/${games.hostedRoom.code}/rounds/1`);
  await button(page, 'Start round 1').click();
  expect((await started).headers().authorization).toBe(`Bearer ${games.hostedRoom.hostToken}`);
});

async function expectProgress(page) {
  // The number of badges may grow.
  await expect(gauge(page, 'totals')).toContainText(games.player.totals.split('Badges')[0]);
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toHaveCount(2);
  await expect(page.getByRole('listitem').filter({ hasText: 'Sprinter' })).toContainText(
    `${games.sprint.best} of 10`,
  );
}

test("the player's progress is whole", async ({ page }) => {
  await open(page, games.player);
  await expect(heading(page, 'Playing as Zoë')).toBeVisible();
  await expectProgress(page);
});

base('a released progress file loads whole on a new device', async ({ page }) => {
  await open(page, games.player);
  await expect(heading(page, 'Playing with no name yet')).toBeVisible();
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/progress-2.json');
  await expectProgress(page);
});

base('released links open the same mazes on a new device', async ({ page }) => {
  await page.goto(links.word.link);
  await expect(gauge(page, 'bestSteps')).toHaveText(String(links.word.bestSteps));
  await page.goto(links.mask.link);
  await untilPlayable(page);
  await press(page, links.mask.route);
  await expect(heading(page, 'A perfect route!')).toBeVisible();
  await page.goto(links.schema.link);
  await expectSteps(page, 0);
  await tap(page, links.schema.route);
  await expect(heading(page, 'A perfect route!')).toBeVisible();

  await open(page, { ...links.challenge, link: links.reply.link });
  await expect(page.getByRole('row', { name: 'Total' })).toContainText(`${links.reply.points}`);
  await expect(page.getByRole('row', { name: 'Total' })).toContainText(`${links.challenge.points}`);
  await page.goto(links.challenge.link);
  await expect(heading(page, 'Zoë challenges you')).toBeVisible();
  await button(page, 'Start the race').click();
  await expectSteps(page, 0);
  await tap(page, links.challenge.route);
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
});
