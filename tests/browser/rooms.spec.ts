import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { scoreLevel } from '#engine/play/score.ts';
import { killFamily } from '../support/processes.ts';
import { solve } from '../support/search.ts';
import { startServer, temporaryFolder } from '../support/server.ts';
import { button, expect, heading, PHONE } from './fixtures.ts';
import { expectSteps, tap } from './labyrinth.ts';
import {
  api,
  expectAccessible,
  giveName,
  joinByLink,
  makeRoom,
  PROJECTOR,
  routeOn,
  savedGame,
  solveLevel,
  test,
} from './rooms.ts';

const PAD = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };
const MARKUP = '=<b>Cy</b>&"';

const lane = (screen, name) => screen.getByRole('listitem').filter({ hasText: name });
const row = (page, name) => page.getByRole('row').filter({ hasText: name });
const confirm = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

async function tapPad(page, moves) {
  for (const move of moves) await button(page, PAD[move]).tap();
}

test('a lesson: two rounds for three players, through a reload, an outage and a blocked socket', async ({
  newDevice,
}) => {
  test.slow();
  const [host, screen, ada, bo, cy] = await Promise.all(
    [{}, PROJECTOR, PHONE, {}, {}].map((options) => newDevice(options)),
  );
  const players = { Ada: ada, Bo: bo, [MARKUP]: cy };
  await cy.routeWebSocket(/live/, (socket) => socket.close());

  const code = await makeRoom(host, 2);
  await screen.goto(await host.getByRole('link', { name: 'Big screen' }).getAttribute('href'));
  await ada.goto('/');
  await ada.getByRole('link', { name: 'Race a class' }).first().tap();
  await ada
    .getByLabel('Room code')
    .fill((await screen.getByTestId('code').textContent()).toLowerCase());
  await button(ada, 'Join').tap();
  await ada.getByLabel('Your name').fill('Ada');
  await ada.keyboard.press('Enter');
  await expect(heading(ada, 'You are in')).toBeVisible();
  await bo.goto(`/rooms/?code=${code}`);
  await bo.getByLabel('Your name').fill('ADA');
  await bo.keyboard.press('Enter');
  await expect(bo.getByText('Someone in this room has that name')).toBeVisible();
  await giveName(bo, 'Bo');
  await joinByLink(cy, code, MARKUP);
  await expect(screen.getByRole('listitem')).toHaveText(Object.keys(players));
  await expectAccessible(host);

  await Promise.all([
    ...[screen, ada].map((page) => page.getByTestId('countdown').waitFor({ state: 'attached' })),
    button(host, 'Start round 1').click(),
  ]);
  const route = await routeOn(ada, 1);
  await tapPad(ada, route.slice(0, 6));
  await expectSteps(ada, 6);
  await expect
    .poll(() =>
      lane(screen, 'Ada')
        .locator('.counter')
        .evaluate((counter) => Number(counter.style.getPropertyValue('--share'))),
    )
    .toBeGreaterThan(0);
  await ada.reload();
  await expectSteps(ada, 6);
  await tapPad(ada, route.slice(6));
  await expect(heading(ada, 'Level 1 solved')).toBeVisible();

  expect(await routeOn(bo, 1)).toBe(route);
  await bo.context().setOffline(true);
  await tap(bo, route);
  await expect(bo.getByText('Trying again')).toBeVisible();
  await bo.context().setOffline(false);
  await expect(heading(bo, 'Level 1 solved')).toBeVisible();
  await solveLevel(cy, 1);
  await expect(lane(screen, MARKUP)).toContainText('Level 2');
  await expect(screen.getByRole('img', { name: /maze/ })).toHaveCount(0);
  await expectAccessible(ada);

  for (const page of Object.values(players)) {
    await page.keyboard.press('Enter');
    await solveLevel(page, 2);
  }
  await expect(heading(screen, /round 1/)).toBeVisible();
  const points = {};
  for (const [name, page] of Object.entries(players)) {
    const { results } = await savedGame(page);
    expect(results.map(({ perc }) => perc)).toEqual([100, 100]);
    points[name] = scoreLevel(results[0]).points + scoreLevel(results[1]).points;
    await expect(lane(screen, name)).toContainText(`${points[name]} points`);
    await expect(page.getByText(/^You came/)).toContainText(`${points[name]} points`);
  }
  await screen.keyboard.press('ArrowRight');
  await expect(
    screen.getByRole('img', { name: 'level 1, with the best route and 3 routes' }),
  ).toBeVisible();
  await expectAccessible(ada);

  await host.getByText('Next round').click();
  await host.getByLabel('From level').selectOption('2');
  await button(host, 'Start round 2').click();
  await solveLevel(cy, 2);
  await routeOn(ada, 2);
  await button(host, 'End round 2').click();
  await confirm(host, 'End it now');
  for (const page of [host, screen, ada, bo, cy])
    await expect(heading(page, 'wins round 2')).toContainText(MARKUP);

  const second = (await savedGame(cy)).results[0].points;
  const [download] = await Promise.all([
    host.waitForEvent('download'),
    host.getByRole('button', { name: 'CSV' }).click(),
  ]);
  const rows = parse(readFileSync(await download.path()), { bom: true, columns: true });
  expect(
    rows.map(({ round, name, points, total }) => `${round} ${name} ${points} ${total}`).sort(),
  ).toEqual(
    [
      `1 Ada ${points.Ada} ${points.Ada}`,
      `1 Bo ${points.Bo} ${points.Bo}`,
      `1 '${MARKUP} ${points[MARKUP]} ${points[MARKUP]}`,
      `2 Ada 0 ${points.Ada}`,
      `2 Bo 0 ${points.Bo}`,
      `2 '${MARKUP} ${second} ${points[MARKUP] + second}`,
    ].sort(),
  );

  await cy.goto('/player/');
  await cy.getByText('As a table').click();
  await expect(
    row(cy, 'Room')
      .getByRole('cell')
      .filter({ hasText: /^\d{3}$/ }),
  ).toHaveText([String(second), String(points[MARKUP])]);
});

test('the pages carry on after the server is killed in mid-round', async ({ newDevice }) => {
  test.slow();
  using folder = temporaryFolder();
  await using first = await startServer(folder.path);
  const [ada, screen] = [
    await newDevice({ baseURL: first.url }),
    await newDevice({ baseURL: first.url }),
  ];
  await ada.goto('/rooms/');
  await button(ada, 'Use the ten levels').click();
  await ada.getByLabel('From level').selectOption('3');
  await button(ada, 'Make a room').click();
  await ada.getByLabel('Your name').fill('Ada');
  await button(ada, 'Play too').click();
  await screen.goto(await ada.getByRole('link', { name: 'Big screen' }).getAttribute('href'));
  await button(ada, 'Start round 1').click();
  await solveLevel(ada, 3);
  await ada.keyboard.press('Enter');
  const route = await routeOn(ada, 4);

  killFamily(first.job.child.pid);
  await first.job.ended;
  await tap(ada, route);
  await expect(screen.getByText('Trying again')).toBeVisible();
  const reconnected = screen.waitForEvent('websocket', {
    timeout: 0,
    predicate: (socket) =>
      new Promise((resolve) => {
        socket.on('framereceived', () => resolve(true));
        socket.on('close', () => resolve(false));
      }),
  });
  await using second = await startServer(folder.path, first.port);
  expect(second.url).toBe(first.url);
  await expect(heading(ada, 'Level 4 solved')).toBeVisible();
  const { results } = await savedGame(ada);
  expect(results[1].total).toBe(results[0].points + results[1].points);
  await expect(lane(screen, 'Ada')).toContainText(results[1].total.toLocaleString('en'));

  const socket = await reconnected;
  await ada.keyboard.press('Enter');
  await solveLevel(ada, 5);
  await expect(heading(screen, 'wins round 1')).toBeVisible();
  expect(socket.isClosed()).toBe(false);
});

test('on plain HTTP, hosting moves by its link, and the host locks, removes and deletes', async ({
  newDevice,
  playwright,
  launchOptions,
  server,
}) => {
  const args = [
    ...launchOptions.args,
    '--host-resolver-rules=MAP laptop.test 127.0.0.1',
    '--no-proxy-server',
  ];
  await using browser = await playwright.chromium.launch({ ...launchOptions, args });
  const baseURL = `http://laptop.test:${server.port}`;
  const [laptop, phone, pupil] = await Promise.all(
    [{}, PHONE, {}].map((options) =>
      newDevice({ baseURL, serviceWorkers: 'allow', ...options }, browser),
    ),
  );
  const code = await makeRoom(laptop, 1);
  expect(
    await laptop.evaluate(() =>
      [isSecureContext, navigator.clipboard, crypto.subtle, navigator.serviceWorker].some(Boolean),
    ),
  ).toBe(false);
  await expect(laptop.getByText(`Join at laptop.test:${server.port}/rooms/`)).toBeVisible();
  await laptop.getByText('Host on another device').click();
  await button(laptop, 'Copy the secret link').click();
  const link = await laptop.getByLabel('Text to copy').inputValue();

  await pupil.goto(link.slice(0, -1));
  await expect(pupil.getByText("This host's link is wrong")).toBeVisible();
  await giveName(pupil, 'Bo');
  await phone.goto(link);
  await expect(phone).toHaveURL(`/rooms/?code=${code}`);
  await button(phone, 'Start round 1').click();
  await solveLevel(pupil, 1);
  await expect(heading(laptop, 'wins round 1')).toBeVisible();

  await phone.context().setOffline(true);
  await phone.getByLabel('Lock the room').check();
  await expect(phone.getByText('Your change has not reached the room')).toBeVisible();
  await phone.context().setOffline(false);
  await expect(laptop.getByLabel('Lock the room')).toBeChecked();
  await button(phone, 'Change Bo').click();
  await button(phone, 'Remove from the room').click();
  await confirm(phone, 'Remove');
  await expect(pupil.getByText('The host has removed you')).toBeVisible();
  await pupil.reload();
  await expect(pupil.getByText('The host has removed you')).toBeVisible();
  await expect(heading(pupil, 'Locked')).toBeVisible();
  const tab = await laptop.context().newPage();
  await tab.goto(laptop.url());
  await expect(heading(tab, 'You are the host')).toBeVisible();
  await button(phone, 'Delete the room').click();
  await confirm(phone, 'Delete for good');
  for (const page of [laptop, tab]) await expect(page.getByText('is gone')).toBeVisible();
  await expect(laptop.getByRole('listitem').filter({ hasText: 'Host' })).toHaveCount(0);
});

test('homework: a name is handed out, two tabs share one attempt, and erasing leaves the room', async ({
  page,
  context,
  request,
}) => {
  const { code, hostToken } = await api(request, 'POST', '', undefined, {
    pace: 'anytime',
    names: 'given',
    toLevel: 2,
  });
  await page.goto('/rooms/?code=ABC234');
  await expect(page.getByText('No room has this code')).toBeVisible();
  await page.getByLabel('Room code').fill(code);
  await page.keyboard.press('Enter');
  await button(page, 'Join the room').click();
  await expect(page.getByText('It closes on')).toBeVisible();
  await button(page, 'Start level 1').click();
  await routeOn(page, 1);

  const other = await context.newPage();
  await other.goto('/rooms/');
  await other.getByRole('listitem').getByRole('link').click();
  await solveLevel(other, 1);
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  await other.close();
  await page.keyboard.press('Enter');
  await solveLevel(page, 2);
  await expect(heading(page, 'You have finished')).toBeVisible();
  await expect(row(page, '(you)')).toContainText(/[A-Z]\w+ [A-Z]\w+/);

  await page.goto('/player/');
  await button(page, 'Erase everything').click();
  await confirm(page, 'Erase for good');
  await expect
    .poll(async () => (await api(request, 'GET', `/${code}`, hostToken)).standings)
    .toEqual([]);
});

test("rivals' pawns show when the host allows it", async ({ newDevice, request }) => {
  const { code, hostToken } = await api(request, 'POST', '', undefined, {
    pace: 'anytime',
    showRivals: true,
  });
  const [ada, bo] = [await newDevice(), await newDevice()];
  for (const [page, name] of [
    [ada, 'Ada'],
    [bo, 'Bo'],
  ]) {
    await joinByLink(page, code, name);
    await button(page, 'Start level 1').click();
  }
  await tap(bo, (await routeOn(bo, 1)).slice(0, 2));
  await expect(ada.locator('.rival')).toHaveCount(1);
  await api(request, 'POST', `/${code}/rounds/1/end`, hostToken);
  await expect(heading(ada, 'Nobody scored in round 1')).toBeVisible();
  await expect(ada.getByText('The round ended while you were in level 1')).toBeVisible();
});

test('the big screen fits a class of 40 at every stage, and axe finds nothing', async ({
  newDevice,
  request,
}) => {
  const { code, hostToken } = await api(request, 'POST', '', undefined, {
    names: 'given',
    toLevel: 1,
  });
  const pupils = await Promise.all(
    Array.from({ length: 40 }, () => api(request, 'POST', `/${code}/players`)),
  );
  const screen = await newDevice(PROJECTOR);
  async function expectAllInView(colorScheme) {
    await screen.emulateMedia({ colorScheme });
    const names = screen.locator('li bdi');
    await expect(names).toHaveCount(40);
    const unreadable = await names.evaluateAll((all) =>
      all
        .filter((name) => {
          const isCut =
            name.scrollWidth > name.clientWidth ||
            name.getBoundingClientRect().bottom > document.querySelector('footer').offsetTop;
          return isCut || parseFloat(getComputedStyle(name).fontSize) < 24;
        })
        .map((name) => name.textContent),
    );
    expect(unreadable).toEqual([]);
    await expectAccessible(screen);
  }
  await screen.goto(`/rooms/screen/?code=${code}`);
  await expectAllInView('light');
  await api(request, 'PUT', `/${code}/rounds/1`, hostToken);
  await expect(screen.getByRole('timer')).toBeVisible();
  await expectAllInView('dark');
  const level = `/${code}/rounds/1/levels/1`;
  await Promise.all(
    pupils.map(async ({ token }) => {
      const { schema } = await api(request, 'POST', `${level}/start`, token);
      await api(request, 'POST', `${level}/finish`, token, { moves: solve(schema.rows) });
    }),
  );
  await expect(button(screen, 'Podium')).toBeVisible();
  await expectAllInView('light');
  await button(screen, 'Level 1').click();
  await expect(screen.getByText('Of 40 players who solved this maze, 40 matched it')).toBeVisible();
  await expectAllInView('dark');
});
