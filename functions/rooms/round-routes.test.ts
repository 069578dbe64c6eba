import { evictDurableObject } from 'cloudflare:test';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../shared/calendar.ts';
import { board, expectProblem, wait } from '../testing/client.ts';
import { dump } from '../testing/database.ts';
import { newRoom, objectOf, rowsOf } from '../testing/rooms.ts';

const twice = (send) => Promise.all([send(), send()]);
const table = ({ standings }) =>
  standings.map(({ rank, name, points, total }) => [rank, name, points, total]);

async function roomOfTwo(settings) {
  const room = await newRoom(settings);
  return [room, await room.join('Ada'), await room.join('Bo')];
}

describe('played together', () => {
  test('a round counts down, gives all the same maze, and ends when all are through', async () => {
    const [room, ada, bo] = await roomOfTwo({ toLevel: 1 });
    expectProblem(await ada.start(1), 409, 'round_not_started');
    expect((await room.start()).body).toMatchObject({
      state: 'countdown',
      round: 1,
      startsInMs: 3000,
      endsInMs: 603_000,
    });
    wait(2999);
    expectProblem(await ada.start(1), 409, 'round_not_started');
    wait(1);
    const first = await bo.solve(1);
    expect(first).toMatchObject({ outcome: 'solved', elapsedMs: 6200, points: 125 });
    expect((await room.read()).state).toBe('playing');
    expect(await ada.solve(1, 31_000 / 2)).toMatchObject({ seed: first.seed, points: 100 });
    const after = await room.read();
    expect(after.state).toBe('finished');
    expect(table(after)).toEqual([
      [1, 'Bo', 125, 125],
      [2, 'Ada', 100, 100],
    ]);
    expect((await board()).total).toBe(0);
    expect((await dump()).runs).toEqual([]);
  });

  test('totals add up over rounds, each with new mazes and the settings it started with', async () => {
    const [room, ada, bo] = await roomOfTwo({ toLevel: 1 });
    await room.begin();
    await room.change({ toLevel: 2 });
    const { seed } = await ada.solve(1);
    expectProblem(await ada.start(2), 409, 'level_out_of_order', /levels 1 to 1/);
    expectProblem(await room.start(2), 409, 'round_not_finished');
    await room.end();
    expectProblem(await room.start(3), 409, 'round_out_of_order');
    await room.begin(2);
    expect((await bo.solve(1, 6200, 2)).seed).not.toBe(seed);
    await ada.solve(1, 15_500, 2);
    expect(table(await room.read())).toEqual([
      [1, 'Bo', 125, 125],
      [2, 'Ada', 100, 225],
    ]);
    expectProblem(await bo.start(1, 1), 409, 'round_finished');
    expectProblem(await room.start(51), 400, 'invalid_parameter', /1 to 50/);
  });

  test('equal points share a rank, and the lower time stands first', async () => {
    const [room, ada, bo] = await roomOfTwo();
    await room.begin();
    await ada.solve(1, 6300);
    await bo.solve(1, 6200);
    expect(table(await room.read())).toEqual([
      [1, 'Bo', 125, 125],
      [1, 'Ada', 125, 125],
    ]);
  });

  test('a latecomer has the time that is left, and moves after the end score nothing', async () => {
    const room = await newRoom({ minutes: 1, fromLevel: 3 });
    await room.begin();
    wait(50_000);
    const late = await room.join('Late');
    expect((await room.read()).endsInMs).toBe(10_000);
    expectProblem(await late.start(1), 409, 'level_out_of_order');
    const moves = await late.route(3);
    wait(10_000);
    expectProblem(await late.finish(3, { moves }), 409, 'round_finished');
    expect(await room.read()).toMatchObject({ state: 'finished', standings: [{ points: 0 }] });
  });

  test('a player who walks away from the last level holds nobody up for longer than its time', async () => {
    const [room, ada, bo] = await roomOfTwo({ toLevel: 1 });
    await room.begin();
    await bo.start(1);
    await ada.solve(1);
    wait(30_000);
    expect((await room.read()).state).toBe('finished');
    const { body } = await room.on('GET', '/rounds/1/attempt', bo.token);
    expect(body).toMatchObject({ state: 'finished', results: [{ outcome: 'timeout' }] });
  });
});

test('an anytime round is open from the start, for one attempt each, until its days are up', async () => {
  const [room, ada, bo] = await roomOfTwo({ pace: 'anytime', days: 2, toLevel: 1 });
  expect(await room.read()).toMatchObject({ state: 'playing', round: 1, endsInMs: 2 * DAY_MS });
  await ada.solve(1);
  expectProblem(await ada.start(1), 409, 'level_finished');
  wait(DAY_MS);
  await bo.solve(1);
  expect((await room.read()).state).toBe('playing');
  wait(DAY_MS);
  expectProblem(await (await room.join('Cy')).start(1), 409, 'round_finished');
});

test('no maze can be read before its start, and no seed while the round is on', async () => {
  const [room, ada] = await roomOfTwo({ toLevel: 2 });
  await room.begin();
  expectProblem(await ada.start(2), 409, 'level_out_of_order');
  expectProblem(await ada.finish(1, { giveUp: true }), 409, 'level_not_started');
  expectProblem(await room.on('GET', '/rounds/1', room.hostToken), 409, 'round_not_finished');
  const { seeds } = (await rowsOf(room.code))['round/1'];
  const seen = [
    await ada.start(1),
    await room.on('GET', ''),
    await room.on('GET', '/standings.csv', room.hostToken),
    await room.on('GET', '/rounds/1/attempt', ada.token),
  ];
  expect(JSON.stringify(seen.map(({ body }) => body))).not.toMatch(
    new RegExp(`${seeds.join('|')}|solution`),
  );

  const { moves } = await ada.solve(1);
  await room.end();
  const { levels } = (await room.on('GET', '/rounds/1')).body;
  expect(levels.map(({ schema }) => schema.seed)).toEqual(seeds);
  expect(levels.map(({ routes }) => routes)).toMatchObject([[{ name: 'Ada', moves }], []]);
});

test('illegal moves are refused, and the level stays open', async () => {
  const [room, ada] = await roomOfTwo();
  await room.begin();
  const moves = await ada.route(1);
  expectProblem(await ada.finish(1, { moves: moves.slice(0, -1) }), 422, 'illegal_moves');
  expect((await ada.finish(1, { moves })).body.outcome).toBe('solved');
});

test('every call of a round sent twice at once, and again after an eviction, changes nothing more', async () => {
  const [room, ada] = await roomOfTwo();
  async function repeated(send) {
    const [first, second] = await twice(send);
    expect([first.status, second.body]).toEqual([200, first.body]);
    const rows = await rowsOf(room.code);
    await evictDurableObject(objectOf(room.code));
    wait(1000);
    expect((await send()).status).toBe(200);
    expect(await rowsOf(room.code)).toEqual(rows);
    return first.body;
  }
  await repeated(() => room.change({ minutes: 5 }));
  await repeated(() => room.start());
  wait(3000);
  await repeated(() => ada.start(1));
  const moves = await ada.route(1);
  const result = await repeated(() => ada.finish(1, { moves }));
  expect(result.elapsedMs).toBe(1000);
  await repeated(() => room.end());
  expect((await ada.finish(1, { giveUp: true })).body).toEqual(result);
});

test('the CSV has a row for each player and round, and a name in it is never a formula', async () => {
  const room = await newRoom({ toLevel: 1 });
  const sum = await room.join('=1+1, "x"');
  await room.begin();
  const { steps } = await sum.solve(1);
  wait(1000);
  await room.join('Zoë');
  await room.change({ fromLevel: 2, toLevel: 2 });
  await room.begin(2);
  const { body, headers } = await room.on('GET', '/standings.csv', room.hostToken);
  expect(headers.get('Content-Disposition')).toContain(`room-${room.code}.csv`);
  expect(body.split('\r\n')).toEqual([
    'round,rank,name,points,total,elapsedMs,level1Steps,level1Ms,level1Points,level2Steps,level2Ms,level2Points,' +
      'status,team,erasedAt,level1Status,level1Tries,level1Difficulty,level2Status,level2Tries,level2Difficulty,mistakes',
    `1,1,"'=1+1, ""x""",125,125,6200,${steps},6200,125,,,,done,,,done,1,usual,,,,`,
    '1,,Zoë,0,0,0,,,,,,,absent,,,absent,0,,,,,',
    `2,,"'=1+1, ""x""",0,125,0,,,,,,,not-started,,,,,,not-started,0,,`,
    '2,,Zoë,0,0,0,,,,,,,not-started,,,,,,not-started,0,,',
    '',
  ]);
});
