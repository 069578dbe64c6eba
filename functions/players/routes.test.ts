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
