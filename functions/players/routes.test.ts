import { expect, test } from 'vitest';
import {
  board,
  call,
  expectProblem,
  get,
  keyOf,
  newRun,
  quickRecord,
  wait,
} from '../testing/client.ts';
import { dump } from '../testing/database.ts';

const playerKey = keyOf('ada');
const me = async (query = '') => (await get(`/players/me?${query}`, { token: playerKey })).body;

test('a player reads their own row on each board, and their latest runs', async () => {
  await quickRecord('Rival', { ms: 1000 });
  const best = await quickRecord('Ada', { playerKey });
  const daily = await quickRecord('Ada', { playerKey, mode: 'daily' });
  const open = await newRun({ playerKey });
  const row = (await board()).records[1];
  const { places, runs } = await me();
  expect(places).toEqual([
    { ...row, board: 'all', division: 'people', rank: 2, total: 2 },
    { ...row, board: 'week', division: 'people', rank: 2, total: 2 },
    expect.objectContaining({ board: 'daily', id: daily.id, rank: 1, total: 1 }),
  ]);
  expect(runs.map(({ id, state, points }) => [id, state, points])).toEqual([
    [open.id, 'between-levels', 0],
    [daily.id, 'recorded', 125],
    [best.id, 'recorded', 125],
  ]);

  wait(7 * 86_400_000);
  expect((await me()).places.map(({ board }) => board)).toEqual(['all']);
  expect((await me('date=2027-03-10')).places).toEqual(places);
});

const rename = (name) => call('PATCH', '/players/me', { token: playerKey, body: { name } });
const names = async (query) => (await board(query)).records.map(({ name }) => name);

test("a new name reaches every board and replay, and nobody else's", async () => {
  await quickRecord('Ada', { ms: 1000 });
  const { id } = await quickRecord('Ada', { playerKey });
  await quickRecord('Ada L', { playerKey, mode: 'daily' });
  const open = await newRun({ playerKey });
  expect(await names()).toEqual(['Ada', 'Ada']);

  expect((await rename(' Countess ')).status).toBe(204);
  expect(await names()).toEqual(['Ada', 'Countess']);
  expect(await names('board=week')).toEqual(['Ada', 'Countess']);
  expect(await names('board=daily')).toEqual(['Countess']);
  expect((await get(`/runs/${id}`)).body.name).toBe('Countess');
  expect((await me()).runs.find((run) => run.id === open.id).name).toBeUndefined();

  const before = await dump();
  expect((await rename('Countess')).status).toBe(204);
  expect(await dump()).toEqual(before);
});

test('a name that a record would refuse is refused, also for a player with no record', async () => {
  for (const name of ['', 'x'.repeat(21), 'fuck'])
    expectProblem(await rename(name), 422, 'invalid_name');
});

test('renames have a daily budget for each network', async () => {
  await quickRecord('Ada', { playerKey });
  const from = { token: playerKey, headers: { 'CF-Connecting-IP': '203.0.113.9' } };
  const statuses = [];
  for (let count = 0; count <= 40; count++)
    statuses.push(
      (await call('PATCH', '/players/me', { ...from, body: { name: `Ada ${count}` } })).status,
    );
  expect(statuses.filter((status) => status === 204)).toHaveLength(40);
  expect(await names()).toEqual(['Ada 39']);
});

test('erasing leaves nothing of the player, open runs included, and can be repeated', async () => {
  await quickRecord('Rival');
  const before = await dump();
  await quickRecord('Ada', { playerKey, ms: 1000 });
  await quickRecord('Ada', { playerKey, mode: 'daily' });
  const open = await newRun({ playerKey });
  for (let time = 0; time < 2; time++)
    expect((await call('DELETE', '/players/me', { token: playerKey })).status).toBe(204);

  const { runs, bests } = await dump();
  expect({ runs, bests }).toEqual({ runs: before.runs, bests: before.bests });
  expect(await board()).toMatchObject({ total: 1, records: [{ name: 'Rival', rank: 1 }] });
  expect(await me()).toEqual({ places: [], runs: [], streak: 0 });
  expectProblem(await open.start(1), 404, 'run_not_found');
});

async function saveAs(name, mode) {
  const { id, token, solve } = await newRun({ playerKey, mode });
  await solve(1, 1000);
  const body = { name, playerKey: keyOf(name) };
  const send = () => call('POST', `/runs/${id}/record`, { token, body });
  const [first, second] = await Promise.all([send(), send()]);
  expect([first.status, second.body]).toEqual([201, first.body]);
  return first.body;
}

test("a run saved as another player leaves the first one's row alone", async () => {
  await quickRecord('Ada', { playerKey });
  expect(await saveAs('Kid', 'tournament')).toMatchObject({ rank: 1, personalBest: true });
  expect((await board()).records.map(({ name }) => name)).toEqual(['Kid', 'Ada']);
  expect((await me()).runs).toHaveLength(1);
});

test("a daily saved as another player spends the first one's attempt, and counts only for a newcomer", async () => {
  expect((await saveAs('Kid', 'daily')).rank).toBe(1);
  expect((await saveAs('Third', 'daily')).rank).toBeNull();
  wait(86_400_000);
  expect((await saveAs('Kid', 'daily')).rank).toBeNull();
});

test.for(['GET', 'DELETE'])('%s needs a key', async (method) => {
  expectProblem(await call(method, '/players/me'), 401, 'missing_token');
  expectProblem(
    await call(method, '/players/me', { token: 'short' }),
    401,
    'wrong_token',
    /16 to 64/,
  );
});
