/** Rooms as a teacher uses them: any mazes, a class list, care, and the report. */
import { getDocumentProxy } from 'unpdf';
import { receive } from '#engine/play/receive.ts';
import { EVERY_KIND } from '../support/every-kind.ts';
import { button, expect, heading, PHONE } from './fixtures.ts';
import { gauge } from './labyrinth.ts';
import { api, expectAccessible, joinByLink, PROJECTOR, solveAny, test } from './rooms.ts';

const codeOn = async (page) => (await page.getByTestId('code').textContent()).replace(' ', '');
const openScreen = async (screen, host) =>
  screen.goto(await host.getByRole('link', { name: 'Big screen' }).getAttribute('href'));

test('two browsers race a hexagon maze from the workshop, a Vault stage and a drawing', async ({
  newDevice,
}) => {
  const [ada, bo, screen] = await Promise.all(
    [{}, PHONE, PROJECTOR].map((options) => newDevice(options)),
  );
  await ada.goto(`/labyrinth/workshop/${EVERY_KIND.cells}`);
  await button(ada, 'Race this maze').click();
  const field = ada.getByLabel("A maze's link");
  await field.fill('?world=moon');
  await button(ada, 'Add').click();
  await expect(ada.getByText('Its world must be')).toBeVisible();
  for (const link of [EVERY_KIND.stage, `https://example.org/labyrinth/${EVERY_KIND.drawing}`]) {
    await field.fill(link);
    await button(ada, 'Add').click();
    await expect(field).toHaveValue('');
  }
  await button(ada, 'Make a room').click();
  await ada.getByLabel('Your name').fill('Ada');
  await button(ada, 'Play too').click();
  await joinByLink(bo, await codeOn(ada), 'Bo');
  await openScreen(screen, ada);
  await button(ada, 'Start round 1').click();

  for (const level of [1, 2, 3]) {
    for (const page of [ada, bo]) {
      if (level === 2) await expect(page.getByText('into mud counts as 3')).toBeVisible();
      await solveAny(page, level, Number(page === bo));
      if (level === 3) continue;
      await expect(heading(page, `Level ${level} solved`)).toBeVisible();
      await page.keyboard.press('Enter');
    }
  }
  for (const page of [ada, bo, screen]) await expect(heading(page, 'wins round 1')).toBeVisible();
  for (const level of [3, 1, 2]) {
    await button(screen, `Level ${level}`).click();
    await expect(screen.getByText('Of 2 players who solved this maze, 1 matched it')).toBeVisible();
  }
});

test('homework for the young: three taps, a class list, another try, a pass, and the report', async ({
  newDevice,
}) => {
  const [host, ben, tablet, screen] = await Promise.all(
    [PHONE, PHONE, {}, PROJECTOR].map((options) => newDevice(options)),
  );
  await host.goto('/rooms/');
  await host.getByLabel('Homework').check();
  await host.getByLabel('4 to 5').check();
  await expect(host.getByRole('img', { name: /^Maze \d/ })).toHaveCount(5);
  for (let left = 5; left > 2; left--) await button(host, `Remove maze ${left}`).click();
  await host.getByText('More:').click();
  await host.getByLabel('Class list').fill('Okri, Ben\nByron, Ada\nCy Twombly');
  await button(host, 'Make a room').click();
  await expect(host.getByLabel('Class list')).toBeFocused();
  await host.getByLabel('The names are in').selectOption('Every line is a name');
  await host.getByLabel('Title').fill('Week 3');
  await expectAccessible(host);
  await button(host, 'Make a room').click();
  const code = await codeOn(host);
  await openScreen(screen, host);

  await ben.goto(`/rooms/?code=${code}`);
  await expect(ben.getByText('Okri')).toHaveCount(0);
  await ben.getByRole('button', { name: 'Ben O' }).tap();
  await expect(host.getByRole('region', { name: 'Not here yet' })).toContainText('Ada Byron');
  await button(ben, 'Start level 1').tap();
  await expect(ben.locator('.pawn .pair path').first()).toBeVisible();
  await solveAny(ben, 1, 2);
  await expect(ben.getByText('There is a way in')).toBeVisible();
  await expect(ben.locator('.route')).toHaveCount(0);
  await expect(gauge(ben, 'clock')).toHaveCount(0);
  await button(ben, 'Try again').click();
  await solveAny(ben, 1);
  await expect(ben.getByText('A perfect route')).toBeVisible();
  await expect(screen.getByTestId('goal')).toContainText('1 of 2');
  await expect(screen.getByText('Ben')).toHaveCount(0);

  await button(host, 'Change Ben Okri').click();
  await host.getByLabel('Easier').check();
  await button(host, 'Give a pass').click();
  await tablet.goto(`/rooms/?code=${code}`);
  await tablet.getByText('I joined on another device').click();
  await tablet.getByLabel('Pass').fill(await host.getByTestId('pass').textContent());
  await button(tablet, 'Use the pass').click();
  await expect(ben.getByText('Your seat has moved')).toBeVisible();
  await expect(heading(tablet, 'Level 1 done')).toBeVisible();
  await button(tablet, 'Next level').click();
  await solveAny(tablet, 2);
  await button(tablet, 'Finish').click();
  await tablet.getByText('Your seat', { exact: true }).click();
  await button(tablet, 'Leave the room').click();
  await button(tablet, 'Come back').click();
  await expect(heading(tablet, 'You have finished')).toBeVisible();
  await expectAccessible(tablet);

  await button(host, 'Close').click();
  await host
    .getByLabel('Deadline')
    .fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16));
  const closing = await tablet.getByText('It closes on').textContent();
  await button(host, 'Move it').click();
  await expect(tablet.getByText('It closes on')).not.toHaveText(closing);
  await button(host, 'Report').click();
  await expect(host.getByRole('row', { name: 'Ada Byron' })).toContainText('Absent');
  await button(host, 'Ben Okri, level 1: Done, tries: 2').click();
  await expect(host.getByRole('img', { name: 'Their route' })).toBeVisible();
});

test('teams show no one score, and the report of 40 pupils prints on one page', async ({
  newDevice,
  request,
}) => {
  const settings = {
    pace: 'anytime',
    teams: 4,
    names: 'given',
    mazes: Object.values(EVERY_KIND).slice(0, 6),
  };
  const { code, hostToken } = await api(request, 'POST', '', undefined, settings);
  const level = `/${code}/rounds/1/levels/1`;
  for (let count = 0; count < 40; count++) {
    const { token } = await api(request, 'POST', `/${code}/players`);
    if (count % 5 > 0) continue;
    const { solution } = receive(await api(request, 'POST', `${level}/start`, token));
    await api(request, 'POST', `${level}/finish`, token, { moves: `RL${solution}` });
  }
  const host = await newDevice();
  await host.goto(`/rooms/?code=${code}#host=${hostToken}`);
  await button(host, 'Report').click();
  await expect(host.getByRole('row')).toHaveCount(41);
  await expectAccessible(host);
  for (const format of ['A4', 'Letter']) {
    const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
    const pdf = await getDocumentProxy(new Uint8Array(await host.pdf({ format, margin })));
    expect(pdf.numPages).toBe(1);
  }

  await host.goto(`/rooms/screen/?code=${code}`);
  await expect(host.getByRole('listitem')).toHaveCount(4);
});

test('reopened homework offers no other try, a cut-off route is reported, and the list follows a rename', async ({
  newDevice,
  request,
}) => {
  const settings = { pace: 'anytime', scoring: 'care', toLevel: 2, roster: ['Ben Okri', 'Ada B'] };
  const { code, hostToken } = await api(request, 'POST', '', undefined, settings);
  const [host, ben] = [await newDevice(), await newDevice()];
  await host.goto(`/rooms/?code=${code}#host=${hostToken}`);
  await ben.goto(`/rooms/?code=${code}`);
  await ben.getByRole('button', { name: 'Ben O' }).click();
  await button(ben, 'Start level 1').click();
  await solveAny(ben, 1, 2);
  await button(ben, 'Next level').click();
  await expect(gauge(ben, 'level')).toHaveText(/^2/);
  await expect(async () => {
    for (const key of ['Up', 'Right', 'Down', 'Left']) await ben.keyboard.press(`Arrow${key}`);
    await expect(gauge(ben, 'steps')).not.toHaveText('0', { timeout: 200 });
  }).toPass();
  await api(request, 'POST', `/${code}/rounds/1/end`, hostToken);
  await expect(ben.getByText('The round ended while you were in level 2')).toBeVisible();
  await button(host, 'Report').click();
  await button(host, 'Ben Okri, level 2: Partly, tries: 0').click();
  await expect(host.getByRole('dialog')).toContainText('The round ended while they were here');
  await button(host, 'Close').click();
  await button(host, 'Back to the room').click();

  await expect(host.getByText('after that each maze has one try')).toBeVisible();
  const endsAt = new Date(Date.now() + 86_400_000).toISOString();
  await api(request, 'PATCH', `/${code}/rounds/1`, hostToken, { endsAt });
  await expect(button(ben, 'Start level 2')).toBeVisible();
  await expect(ben.getByText('There is a way in')).toBeVisible();
  await expect(button(ben, 'Try again')).toHaveCount(0);

  await host.getByText('Next round').click();
  await expect(host.getByLabel('Class list')).toHaveValue('Ada B\nBen Okri');
  const { players } = await api(request, 'GET', `/${code}`, hostToken);
  await api(request, 'PATCH', `/${code}/players/${players[0].id}`, hostToken, { name: 'Ada L' });
  await expect(host.getByLabel('Class list')).toHaveValue('Ada L\nBen Okri');
});
