import { expect, test, vi } from 'vitest';
import {
  call,
  expectProblem,
  get,
  keyOf,
  namesOn,
  newRun,
  quickRecord,
  wait,
} from '../testing/client.ts';

const DAY_MS = 86_400_000;
const dailyOf = (name) => ({ mode: 'daily', playerKey: keyOf(name) });
const streakOf = async (name) => (await get('/players/me', { token: keyOf(name) })).body.streak;

test("the date and the countdown are the server's", async () => {
  expect((await get('/daily')).body).toEqual({ date: '2027-03-10', nextInMs: DAY_MS / 2 });
});

test('everyone gets the same levels on a date, and others on the next', async () => {
  const rowsOf = async (name) => {
    const run = await newRun(dailyOf(name));
    const first = (await run.start(1)).body.schema.rows;
    await run.finish(1, { giveUp: true });
    return [first, (await run.start(2)).body.schema.rows];
  };
  const [ada, bo] = await Promise.all([rowsOf('ada'), rowsOf('bo')]);
  expect(bo).toEqual(ada);
  wait(DAY_MS);
  expect((await rowsOf('ada'))[1]).not.toEqual(ada[1]);
});

test("a key's one attempt is claimed by starting level 1, even twice at once", async () => {
  await newRun(dailyOf('ada'));
  const attempts = [await newRun(dailyOf('ada')), await newRun(dailyOf('ada'))];
  const starts = await Promise.all(attempts.map((run) => run.start(1)));
  expect(starts.map(({ body }) => body.ranked).sort()).toEqual([false, true]);

  const unranked = { rank: null, places: [], personalBest: false };
  expect(await quickRecord('Again', dailyOf('ada'))).toMatchObject(unranked);
  expect(await quickRecord('No key', { mode: 'daily' })).toMatchObject(unranked);
  expect(await quickRecord('Bo', dailyOf('bo'))).toMatchObject({
    rank: 1,
    places: [{ board: 'daily', rank: 1, total: 1 }],
  });
  expect([
    await namesOn('board=daily'),
    await namesOn('board=all'),
    await namesOn('board=week'),
  ]).toEqual([['Bo'], [], []]);
});

test.for([
  ['the run', (run) => run.erase()],
  ['the player', () => call('DELETE', '/players/me', { token: keyOf('ada') })],
])('erasing %s does not give the attempt back', async ([, erase]) => {
  vi.setSystemTime('2027-03-10T23:59:00Z');
  const [first, spare] = [await newRun(dailyOf('ada')), await newRun(dailyOf('ada'))];
  expect((await first.start(1)).body.ranked).toBe(true);
  expect((await erase(first)).status).toBe(204);
  const again = await newRun({ ...dailyOf('ada'), token: first.token });
  expect((await again.start(1)).body.ranked).toBe(false);
  wait(120_000);
  expect((await spare.start(1)).body.ranked).not.toBe(true);
  expect((await quickRecord('Ada', dailyOf('ada'))).rank).toBe(1);
});

test("erasing after midnight keeps yesterday's claim while its board is open", async () => {
  const [first, spare] = [await newRun(dailyOf('ada')), await newRun(dailyOf('ada'))];
  await first.start(1);
  vi.setSystemTime(first.rankedUntil);
  await first.erase();
  expect((await spare.start(1)).body.ranked).toBe(false);
});

test('a daily begun at 23:59 counts for its own day until 02:00, and leaves the next alone', async () => {
  vi.setSystemTime('2027-03-10T23:59:50Z');
  const [prompt, late] = [await newRun(dailyOf('ada')), await newRun(dailyOf('bo'))];
  expect(prompt.rankedUntil).toBe('2027-03-11T02:00:00.000Z');
  await prompt.solve(1);
  await late.solve(1);
  vi.setSystemTime(prompt.rankedUntil);
  expect((await prompt.record('Prompt')).body.rank).toBe(1);
  wait(1);
  expect((await late.record('Late')).body.rank).toBeNull();
  await quickRecord('Next day', dailyOf('ada'));
  expect(await namesOn('board=daily&date=2027-03-10')).toEqual(['Prompt']);
  expect(await namesOn('board=daily')).toEqual(['Next day']);
});

test("a level that is open at the week's end keeps its clock, and its run keeps its mazes and boards", async () => {
  vi.setSystemTime('2027-03-14T23:59:57Z');
  const scout = await newRun(dailyOf('scout'));
  await scout.solve(1, 0);
  const sundaysSecond = await scout.route(2);
  const [daily, game] = [await newRun(dailyOf('ada')), await newRun({ playerKey: keyOf('ada') })];
  const routes = [await daily.route(1), await game.route(1)];
  wait(6200);
  expect((await get('/daily')).body.date).toBe('2027-03-15');
  for (const [index, run] of [daily, game].entries()) {
    const { body } = await run.finish(1, { moves: routes[index] });
    expect(body).toMatchObject({ elapsedMs: 6200, points: 125 });
  }
  expect(await daily.route(2)).toBe(sundaysSecond);
  await daily.record('Daily');
  await game.record('Game');
  expect(await namesOn('board=daily&date=2027-03-14')).toEqual(['Daily']);
  expect(await namesOn('board=week&date=2027-03-14')).toEqual(['Game']);
  expect([await namesOn('board=daily'), await namesOn('board=week')]).toEqual([[], []]);
  expect(await streakOf('ada')).toBe(1);
});

test("a daily's replay opens when its board closes", async () => {
  const run = await quickRecord('Ada', dailyOf('ada'));
  const early = await get(`/runs/${run.id}`);
  expectProblem(early, 401, 'missing_token');
  expect(early.body.opensAt).toBe(run.rankedUntil);
  expect((await run.read()).status).toBe(200);
  vi.setSystemTime(Date.parse(run.rankedUntil) + 1);
  expect((await get(`/runs/${run.id}`)).body.name).toBe('Ada');
});

test('a run belongs to its ISO week, across a new year, and enters all-time even when late', async () => {
  vi.setSystemTime('2027-01-03T23:00:00Z');
  await quickRecord('Sunday');
  const late = await newRun();
  await late.solve(1, 9000);
  vi.setSystemTime('2027-01-04T02:00:01Z');
  expect((await late.record('Late')).body.places).toEqual([{ board: 'all', rank: 2, total: 2 }]);
  await quickRecord('Monday');
  expect(await namesOn('board=week&date=2026-12-28')).toEqual(['Sunday']);
  expect(await namesOn('board=week')).toEqual(['Monday']);
});

test("a streak counts ranked records in a row, and lasts until a week's second miss", async () => {
  const streaks = [];
  for (const plays of [true, true, false, false, true]) {
    const before = await streakOf('ada');
    if (plays) await quickRecord('Ada', dailyOf('ada'));
    else await (await newRun(dailyOf('ada'))).start(1);
    streaks.push([before, await streakOf('ada')]);
    wait(DAY_MS);
  }
  expect(streaks).toEqual([
    [0, 1],
    [1, 2],
    [2, 2],
    [2, 2],
    [0, 1],
  ]);
});
