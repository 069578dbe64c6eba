import { env } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import { scheduled } from './scheduled.ts';
import { keyOf, newRun, quickRecord, wait } from './testing/client.ts';
import { dump, meteredDatabase } from './testing/database.ts';

const WEEK_MS = 7 * 86_400_000;

async function cleanUp(bindings) {
  using log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await scheduled({ scheduledTime: Date.now() }, { ...env, ...bindings });
  return JSON.parse(log.mock.lastCall[0]).deletedRuns;
}

test('an unrecorded run goes after 7 days, and a record stays', async () => {
  const kept = await quickRecord('Ada');
  const [stale] = [await newRun(), wait(1)];
  const fresh = await newRun();
  wait(WEEK_MS);
  expect(await cleanUp()).toBe(1);
  const statuses = await Promise.all(
    [kept, stale, fresh].map(async (run) => (await run.read()).status),
  );
  expect(statuses).toEqual([200, 404, 200]);
});

test("the day's salt and hashes go at midnight, and an erased claim when its board closes", async () => {
  await (await quickRecord('Ada', { mode: 'daily', playerKey: keyOf('ada') })).erase();
  const keptAt = async (time) => {
    vi.setSystemTime(time);
    await cleanUp();
    const { salts, quotas, erased_claims } = await dump();
    return [salts.length, quotas.length, erased_claims.length];
  };
  expect(await keptAt('2027-03-10T23:59:59Z')).toEqual([1, 2, 1]);
  expect(await keptAt('2027-03-11T02:00:00Z')).toEqual([0, 0, 1]);
  expect(await keptAt('2027-03-11T02:00:01Z')).toEqual([0, 0, 0]);
});

test('a backlog goes in bounded batches, and an idle run reads no records', async () => {
  await env.DB.prepare(
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 7000)
     insert into runs (id, token_hash, player, mode, date, rules_version, declared_bot, ranked, created_at, results, recorded_at)
     select i, '', i, 'tournament', '2020-01-01', 1, 0, 1, i, '[]', iif(i <= 1000, i, null) from n`,
  ).run();
  expect([await cleanUp(), await cleanUp()]).toEqual([5000, 1000]);
  const { rows, bindings } = meteredDatabase();
  expect(await cleanUp(bindings)).toBe(0);
  expect(rows.read).toBeLessThan(10);
});
