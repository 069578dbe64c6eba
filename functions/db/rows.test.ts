/** D1 bills rows, so these are the costs of the product. `npm run bench` has them at a million. */
import { env } from 'cloudflare:workers';
import { beforeEach, expect, test } from 'vitest';
import { fillBoard, TIED_POINTS } from '#tests/support/filled-board.ts';
import { call, get, keyOf, newRun, quickRecord, wait } from '../testing/client.ts';
import { meteredDatabase } from '../testing/database.ts';

const RECORDS = 20_000;

beforeEach(() =>
  env.DB.batch(fillBoard(1, RECORDS).map((sql) => env.DB.prepare(sql))).then(() => {}),
);

async function metered(work) {
  const { rows, bindings } = meteredDatabase();
  const answer = await work({ bindings });
  expect(rows.read).toBeGreaterThan(0);
  return { ...rows, answer };
}

test('any page of a board reads at most 400 rows', async () => {
  for (const cursor of ['', '4000-0-0-0', `${TIED_POINTS}-0-0-0`, `${TIED_POINTS}-500000-0-0`]) {
    const { read, answer } = await metered((options) =>
      get(`/records?limit=100&cursor=${cursor}`, options),
    );
    expect(answer.body.records).toHaveLength(100);
    expect(answer.body.total).toBe(RECORDS);
    expect(read).toBeLessThanOrEqual(400);
  }
});

test('a rank reads at most 300 rows', async () => {
  const playerKey = keyOf('ada');
  expect((await quickRecord('Ada', { playerKey, ms: 5400 })).points).toBe(TIED_POINTS);
  const { read, answer } = await metered((options) =>
    get('/players/me', { token: playerKey, ...options }),
  );
  const above = await env.DB.prepare('select count(*) as n from runs where points > ?')
    .bind(TIED_POINTS)
    .first('n');
  expect(answer.body.places[0]).toMatchObject({ rank: above + 1, total: RECORDS + 1 });
  expect(read).toBeLessThanOrEqual(300);
});

test('a repeated read costs under 50 rows, and never hides a change', async () => {
  const playerKey = keyOf('ada');
  for (let day = 0; day < 25; day++) {
    wait(86_400_000);
    await quickRecord('Ada', { playerKey, mode: 'daily' });
  }
  await quickRecord('Ada', { playerKey });
  async function readTwice(path) {
    const first = await get(path, { token: playerKey });
    const { read, answer } = await metered((options) =>
      get(path, { token: playerKey, ...options }),
    );
    expect(answer.body).toEqual(first.body);
    expect(read).toBeLessThan(50);
    return answer.body;
  }
  async function seen() {
    const { places, streak } = await readTwice('/players/me');
    const { records } = await readTwice('/records?board=week');
    const { total } = await readTwice('/records?limit=100&cursor=4000-0-0-0');
    return { mine: places[0].points, week: records[0].points, streak, total };
  }
  const before = { mine: 125, week: 125, streak: 25, total: RECORDS + 1 };
  expect(await seen()).toEqual(before);
  const better = await quickRecord('Ada', { playerKey, ms: 5400 });
  expect(await seen()).toEqual({ ...before, mine: 128, week: 128 });
  await better.erase();
  expect(await seen()).toEqual(before);
});

test("erasing one of a player's 1,000 runs reads under 100 rows, unless it is a best", async () => {
  const playerKey = keyOf('ada');
  const best = await quickRecord('Best', { playerKey, ms: 5400 });
  const worse = await quickRecord('Worse', { playerKey });
  await env.DB.prepare(
    `update runs set (player, period_board) = (select player, period_board from runs where id = ?), points = 1
     where id between printf('%020x', 1) and printf('%020x', 998)`,
  )
    .bind(best.id)
    .run();
  const { read, answer } = await metered(worse.erase);
  expect(answer.status).toBe(204);
  expect(read).toBeLessThan(100);
  await best.erase();
  const { places } = (await get('/players/me', { token: playerKey })).body;
  expect(places.map(({ points }) => points)).toEqual([1, 1]);
});

test('erasing a player who has no runs writes nothing', async () => {
  const erase = (options) => call('DELETE', '/players/me', { token: keyOf('nobody'), ...options });
  expect((await metered(erase)).written).toBe(0);
});

test("a whole game with its record writes at most 45 rows, also when it beats the player's best", async () => {
  for (const [mode, msPerLevel] of [
    ['tournament', 9000],
    ['tournament', 6000],
    ['daily', 6000],
  ]) {
    const { written, answer } = await metered(async (options) => {
      const run = await newRun({ playerKey: keyOf('ada'), mode }, options);
      for (let level = 1; level <= 10; level++) await run.solve(level, level * msPerLevel);
      return run.record('Ada');
    });
    expect(answer.body).toMatchObject({ levels: 10, personalBest: true });
    expect(written).toBeGreaterThan(20);
    expect(written).toBeLessThanOrEqual(45);
  }
});
