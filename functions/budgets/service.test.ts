import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { connect } from '../db/d1.ts';
import { board, call, expectProblem, newRun, wait } from '../testing/client.ts';
import { dump } from '../testing/database.ts';
import { spendBudget } from './service.ts';

describe('the daily budget', () => {
  const bindings = { RUNS_PER_DAY: 5, BOT_RUNS_PER_DAY: '2' };
  const create = (body) => call('POST', '/runs', { body, bindings });
  const admitted = async (count, body) =>
    (await Promise.all(Array.from({ length: count }, () => create(body)))).filter(
      ({ status }) => status === 201,
    ).length;

  test('holds exactly, with a smaller share for bots, and starts afresh at midnight', async () => {
    expect(await admitted(6, { bot: true })).toBe(2);
    expect(await admitted(6, {})).toBe(3);
    const refused = await create({});
    expectProblem(refused, 503, 'daily_capacity');
    expect(refused.headers.get('Retry-After')).toBe('43200');
    expect((await dump()).runs).toHaveLength(5);
    vi.setSystemTime('2027-03-11T00:00:00Z');
    expect(await admitted(6, {})).toBe(5);
  });

  test('counts a repeated call once, and lets open runs finish', async () => {
    const token = 't'.repeat(32);
    expect(await admitted(3, { token })).toBe(3);
    expect(await admitted(6, {})).toBe(4);
    wait(1000);
    const run = await newRun({ token }, { bindings });
    await run.solve(1);
    expect((await run.record('Ada')).status).toBe(201);
    expect((await board()).total).toBe(1);
  });

  test('is not dodged by erasing its last run and creating that again', async () => {
    expect(await admitted(4, {})).toBe(4);
    const last = await newRun({}, { bindings });
    await last.erase();
    expectProblem(await create({ token: last.token }), 503, 'daily_capacity');
  });
});

describe("an address's share", () => {
  const createFrom = (address) =>
    call('POST', '/runs', {
      headers: { 'CF-Connecting-IP': address },
      bindings: { ADDRESS_RUNS_PER_DAY: 3 },
    });

  test('holds exactly for a whole IPv6 network, and takes nothing from others', async () => {
    const answers = await Promise.all(
      [1, 2, 3, 4, 5].map((host) => createFrom(`2001:db8::${host}`)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 503, 503]);
    expectProblem(await createFrom('2001:db8::9'), 503, 'daily_capacity', /for your network/);
    expect((await createFrom('192.0.2.1')).status).toBe(201);
    expect((await dump()).quotas.map(({ used }) => used).sort()).toEqual([1, 3, 4]);
  });

  test("is kept under a hash that the next day's first run deletes", async () => {
    await createFrom('192.0.2.1');
    const { salts, quotas } = await dump();
    wait(86_400_000);
    await createFrom('192.0.2.1');
    const stored = JSON.stringify(await dump());
    for (const trace of ['192.0.2', salts[0].salt, quotas[1].name])
      expect(stored).not.toContain(trace);
  });
});

test('another budget has quotas of its own', async () => {
  await newRun();
  const spend = (address) =>
    spendBudget(connect(env.DB), { of: 'rooms', perDay: 3, perAddress: 2 }, address, Date.now());
  await Promise.all([spend('a'), spend('a')]);
  await expect(spend('a')).rejects.toThrow("Today's rooms for your network are used up");
  await spend('b');
  await expect(spend('c')).rejects.toThrow("Today's rooms are used up");
});
