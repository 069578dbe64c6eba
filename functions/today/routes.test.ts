import { env } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import { solveSentMaze } from '#tests/support/stage-search.ts';
import { connect } from '../db/d1.ts';
import { findRecords, moveToDivision, setHidden } from '../db/moderation.ts';
import { scheduled } from '../scheduled.ts';
import { board, call, expectProblem, get, keyOf, namesOn } from '../testing/client.ts';
import { newRun, quickRecord, wait } from '../testing/client.ts';
import { dump, meteredDatabase } from '../testing/database.ts';

const DAY_MS = 86_400_000;
const as = (name) => ({ mode: 'today', playerKey: keyOf(name) });

/** A best route, after stepping out and back from the start so many times. */
function walkOf(maze, dithers = 0) {
  const { cells } = solveSentMaze(maze);
  return [...Array.from({ length: dithers }, () => cells.slice(0, 2)).flat(), ...cells];
}

async function play(name, { dithers, ms = 60_000, ...body } = {}, options = {}) {
  const run = await newRun({ ...as(name), ...body }, options);
  const { maze } = (await run.start(1)).body;
  wait(ms);
  const result = (await run.finish(1, { cells: walkOf(maze, dithers) })).body;
  return { ...run, maze, result, saved: (await run.record(name)).body };
}

test('each day of a week is one secret maze for everyone, and its best route is par', async () => {
  const twists = [];
  for (let day = 0; day < 7; day++, wait(DAY_MS)) {
    const [ada, bo] = await Promise.all([play('Ada', { ms: 0 }), play('Bo', { ms: 0 })]);
    expect(bo.maze).toEqual(ada.maze);
    const { steps } = solveSentMaze(ada.maze);
    expect(ada.maze.bestSteps).toBe(steps);
    expect(ada.result).toMatchObject({ steps, overPar: 0, seed: '', solution: [] });
    expect(JSON.stringify(ada.maze)).not.toMatch(/seed|solution/);
    const today = (await get('/today')).body;
    expect((await get(`/today/${today.date}`)).body).toEqual(today);
    expect(today).not.toHaveProperty('maze');
    expect(ada.maze.dark).toBe(today.twist === 'darkness' || undefined);
    twists.push(`${today.number} ${today.twist}`);
  }
  expect(twists.join()).toBe(
    '100 bridges,101 mud,102 keys,103 doors,104 darkness,105 hexagons,106 rings',
  );
});

test('steps come first and time second, in the ranks and in the distribution', async () => {
  await play('Hasty', { dithers: 2, ms: 10_000 });
  await play('Slow', { ms: 600_000 });
  const sharp = await play('Sharp', { ms: 40_000 });
  expect(sharp.saved).toMatchObject({ rank: 1, places: [{ board: 'today', rank: 1, total: 3 }] });
  const { records } = await board('board=today');
  expect(records.map(({ rank, name, overPar }) => [rank, name, overPar])).toEqual([
    [1, 'Sharp', 0],
    [2, 'Slow', 0],
    [3, 'Hasty', 4],
  ]);
  expect((await get(`/today?points=${sharp.result.points}`)).body).toEqual({
    date: '2027-03-10',
    number: 100,
    twist: 'bridges',
    closesAt: '2027-03-11T02:00:00.000Z',
    players: 3,
    distribution: [
      { overPar: 0, players: 2 },
      { overPar: 4, players: 1 },
    ],
    beaten: 2,
  });
  expect((await get(`/today?points=${records[2].points}`)).body.beaten).toBe(0);
  expect([await namesOn('board=daily'), await namesOn('board=all')]).toEqual([[], []]);
  expect((await get('/records.csv?board=today')).body).toMatch(/createdAt,overPar\r?\n/);

  await sharp.erase();
  expect((await get('/today')).body).toMatchObject({ players: 2 });
});

test('a declared bot, and a walk too fast for a person, go among the bots', async () => {
  await play('Declared', { bot: true });
  await play('Fast', { ms: 500 });
  expect(await namesOn('board=today&division=bots')).toEqual(['Fast', 'Declared']);
  expect((await get('/today')).body).toMatchObject({ players: 0, distribution: [] });
  expect((await get('/today?division=bots')).body.players).toBe(2);
});

test('hiding a record, or moving it among the bots, corrects the distribution', async () => {
  await play('Rude');
  await play('Robot', { dithers: 1 });
  const db = connect(env.DB);
  const [rude, robot] = await findRecords(db, { board: 'today', date: '2027-03-10' });
  await setHidden(db, [rude], true);
  expect((await get('/today')).body.distribution).toEqual([{ overPar: 2, players: 1 }]);
  await moveToDivision(db, [robot], 'bots');
  expect([await namesOn('board=today'), await namesOn('board=today&division=bots')]).toEqual([
    [],
    ['Robot'],
  ]);
  expect((await play('Rude')).saved.rank).toBeNull();
});

test('a walk is refereed, and a run has no second level', async () => {
  const run = await newRun(as('ada'));
  const cells = walkOf((await run.start(1)).body.maze);
  expectProblem(await run.finish(1, { cells: cells.toSpliced(3, 2) }), 422, 'illegal_moves');
  expectProblem(await run.finish(1, { cells: cells.slice(0, -1) }), 422, 'illegal_moves');
  expectProblem(await run.finish(1, { moves: 'RRD' }), 400, 'invalid_body', /cells/);
  expect((await run.finish(1, { giveUp: true })).body).toMatchObject({ outcome: 'gave-up' });
  expectProblem(await run.start(2), 400, 'invalid_parameter', /one level/);
  expectProblem(await run.record('Ada'), 409, 'no_points');
  expect((await run.read()).body).toMatchObject({ state: 'finished', level: 1 });
});

test('a second device learns of the attempt, and its own is unranked', async () => {
  const attempt = async () => (await get('/today', { token: keyOf('ada') })).body.attempt;
  const [phone, laptop] = [await newRun(as('ada')), await newRun(as('ada'))];
  expect(await attempt()).toBeUndefined();
  const starts = await Promise.all([phone.start(1), laptop.start(1)]);
  expect(starts.map(({ body }) => body.ranked).sort()).toEqual([false, true]);
  expect(await attempt()).toEqual({ state: 'playing' });

  const first = starts[0].body.ranked ? phone : laptop;
  wait(50_000);
  await first.finish(1, { cells: walkOf(starts[0].body.maze, 1) });
  expect(await attempt()).toMatchObject({ state: 'finished', overPar: 2, elapsedMs: 50_000 });
  await first.erase();
  expect(await attempt()).toEqual({ state: 'erased' });
  expect((await play('ada')).saved.rank).toBeNull();
  // The ten levels have an attempt of their own.
  expect((await quickRecord('Ada', { mode: 'daily', playerKey: keyOf('ada') })).rank).toBe(1);
});

test('an attempt whose answers were lost goes on with the same token, for an hour', async () => {
  const body = { ...as('ada'), token: 'kept-before-the-first-call-was-sent' };
  await (await newRun(body)).start(1);
  wait(600_000);
  const run = await newRun(body);
  const again = (await run.start(1)).body;
  expect(again).toMatchObject({ ranked: true, elapsedMs: 600_000, allowedMs: 3_600_000 });
  const first = await run.finish(1, { cells: walkOf(again.maze) });
  wait(5000);
  expect((await run.finish(1, { cells: walkOf(again.maze) })).body).toEqual(first.body);

  const late = await play('Bo', { ms: 3_606_000 });
  expect(late.result).toMatchObject({ outcome: 'timeout', points: 0, elapsedMs: 3_600_000 });
});

test('a game under way at midnight keeps its maze and its board until 02:00', async () => {
  vi.setSystemTime('2027-03-10T23:59:30Z');
  const tardy = await newRun(as('tardy'));
  const { maze } = (await tardy.start(1)).body;
  const owl = await play('Owl');
  expect(owl.saved.rank).toBe(1);
  await tardy.finish(1, { cells: walkOf(maze) });
  expect((await get('/today')).body).toMatchObject({ number: 101, players: 0 });
  expect((await get('/today/2027-03-10')).body).not.toHaveProperty('maze');
  expectProblem(await get(`/runs/${owl.id}`), 401, 'missing_token');
  const next = await play('Owl');
  expect([next.saved.rank, next.maze.mud.length > 0]).toEqual([1, true]);

  vi.setSystemTime('2027-03-11T02:00:01Z');
  expect((await tardy.record('Tardy')).body.rank).toBeNull();
  expect(await namesOn('board=today&date=2027-03-10')).toEqual(['Owl']);
  expect((await get(`/runs/${owl.id}`)).body.results[0].cells).toEqual(walkOf(maze));
});

test('no address gives away an open or a future maze', async () => {
  await scheduled({ scheduledTime: Date.now() }, env);
  expect((await dump()).daily_mazes.map(({ date }) => date)).toEqual(['2027-03-10', '2027-03-11']);
  for (const tail of ['.svg', '.png', '?solution=true']) {
    const open = await get(`/today/2027-03-10${tail}`);
    expectProblem(open, 409, 'daily_not_closed');
    expect(open.body.opensAt).toBe('2027-03-11T02:00:00.000Z');
  }
  for (const file of ['2027-03-11', '2027-03-11.svg', '2026-11-30']) {
    expectProblem(await get(`/today/${file}`), 404, 'daily_not_found', /2026-12-01 to 2027-03-10/);
  }
  for (const file of ['2027-02-30', 'yesterday', '2027-03-01.txt']) {
    expectProblem(await get(`/today/${file}`), 400, 'invalid_parameter');
  }
});

test('a closed day gives its maze, its best route, pictures, and where people walked', async () => {
  const { maze } = await play('Ada');
  const best = walkOf(maze);
  // Out from the best route to the cell beside it, and back.
  const [at, aside] = best.flatMap((cell, index) => {
    const pair = maze.passages.find((p) => p.includes(cell) && !p.every((c) => best.includes(c)));
    return pair ? [index, pair.find((other) => other !== cell)] : [];
  });
  for (let n = 0; n < 9; n++) {
    const run = await newRun(as(`stray-${n}`));
    await run.start(1);
    wait(30_000);
    await run.finish(1, { cells: best.toSpliced(at, 0, best[at], aside) });
    await run.record(`Stray ${n}`);
  }
  wait(DAY_MS);
  const day = (await get('/today/2027-03-10?solution=true')).body;
  expect(day).toMatchObject({ maze, players: 10, heat: { walks: 6 } });
  expect(day.solution).toHaveLength(best.length);
  expect(day.heat.cells).toEqual(
    maze.cells.map((_, cell) => (best.includes(cell) ? 100 : cell === aside ? 90 : 0)),
  );
  expect((await get('/today/2027-03-10')).body).not.toHaveProperty('solution');
  expect((await get('/today/2027-03-10.svg')).body).not.toMatch(/id="solution"/);
  expect((await get('/today/2027-03-10.svg?solution=true')).body).toMatch(/id="solution"/);
  expect([...(await get('/today/2027-03-10.png')).bytes.slice(1, 4)]).toEqual([80, 78, 71]);
});

test('a day from before the site was up is made when first asked for, and stays', async () => {
  const [one, other] = await Promise.all([get('/today/2026-12-01'), get('/today/2026-12-01')]);
  expect(one.body).toMatchObject({ number: 1, maze: { tiling: 'polar' }, heat: { walks: 0 } });
  expect(other.body).toEqual(one.body);
});

test('either daily keeps the streak, and one miss a week is forgiven', async () => {
  const streak = async () => (await get('/players/me', { token: keyOf('Ada') })).body.streak;
  const streaks = [];
  // From a Wednesday.
  for (const mode of ['today', 'daily', 'today', 'today', '', '', 'today', '', '']) {
    if (mode === 'today') await play('Ada');
    if (mode === 'daily') await quickRecord('Ada', { mode, playerKey: keyOf('Ada') });
    streaks.push(await streak());
    wait(DAY_MS);
  }
  expect(streaks).toEqual([1, 2, 3, 4, 4, 4, 5, 5, 0]);
  expect((await get('/today', { token: keyOf('Ada') })).body.played).toContain('2027-03-11');
});

test("a Daily takes three tenths of a game from the day's budget", async () => {
  const bindings = { RUNS_PER_DAY: 4 };
  const create = (mode) => call('POST', '/runs', { body: { mode }, bindings });
  expect((await create('tournament')).status).toBe(201);
  for (let n = 0; n < 9; n++) expect((await create('today')).status).toBe(201);
  expectProblem(await create('tournament'), 503, 'daily_capacity', /runs are used up/);
  expect((await create('today')).status).toBe(201);
  expectProblem(await create('today'), 503, 'daily_capacity');
});

test('with 8,000 on the board, a Daily and its pages stay within a free day', async () => {
  const key = '1/people/today/2027-03-10';
  const filler = `with recursive n(i) as (select 1 union all select i + 1 from n where i < 8000),
    filler as (select printf('%020x', i) as id, 128 + i * 7919 % 12800 as points from n)`;
  await env.DB.batch(
    [
      `${filler} insert into bests select id, '${key}', -points, 1, 1, id, 'Filler', 1 from filler`,
      `${filler} insert into counts select '${key}', tier, points >> tier, count(*)
       from filler, (select 0 as tier union all select 7) group by 2, 3`,
    ].map((sql) => env.DB.prepare(sql)),
  );
  await play('First');
  await get('/today/2027-03-09');

  const { rows, bindings } = meteredDatabase();
  await get('/today', { token: keyOf('Ada'), bindings });
  const { result, saved } = await play('Ada', { dithers: 3 }, { bindings });
  await get(`/today?points=${result.points}`, { bindings });
  await get('/records?board=today', { bindings });
  await get('/today/2027-03-09', { bindings });
  expect(saved.places[0].total).toBe(8002);
  expect(rows.written).toBe(12);
  expect(rows.read).toBeLessThan(5_000_000 / 8000);

  wait(DAY_MS);
  const sampling = meteredDatabase();
  await get('/today/2027-03-10', { bindings: sampling.bindings });
  expect(sampling.rows.read).toBeLessThan(2000);
});
