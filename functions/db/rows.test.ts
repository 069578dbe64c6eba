/** D1 bills rows, so these are the costs of the product. `npm run bench` has them at a million. */
import { env } from 'cloudflare:workers';
import { beforeEach, expect, test } from 'vitest';
import { fillBoard, TIED_POINTS } from '../../tests/support/filled-board.ts';
import { get, keyOf, newRun, quickRecord } from '../testing/client.ts';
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
