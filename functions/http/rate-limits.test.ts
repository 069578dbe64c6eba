import { describe, expect, test, vi } from 'vitest';
import { board, call, expectProblem, get, newRun, wait } from '../testing/client.ts';
import { dump } from '../testing/database.ts';

const from = (address) => ({ headers: { 'CF-Connecting-IP': address } });

/** Calls until refused. The real limiter's minute may end on the way, so it can take twice the limit. */
async function expectLimit(limit, send) {
  let allowed = 0;
  let answer;
  while ((answer = await send(allowed)).status !== 429 && allowed <= 2 * limit) allowed++;
  expectProblem(answer, 429, 'rate_limited');
  expect(answer.headers.get('Retry-After')).toBe('60');
  expect(allowed).toBeGreaterThanOrEqual(limit);
}

describe('rate limits', () => {
  test('an address has 120 new runs a minute, and is not stored', async () => {
    await expectLimit(120, () => call('POST', '/runs', from('192.0.2.1')));
    expect((await call('POST', '/runs', from('192.0.2.2'))).status).toBe(201);
    expect((await get('/records', from('192.0.2.1'))).status).toBe(200);
    expect(JSON.stringify(await dump())).not.toContain('192.0.2');
  });

  test('an IPv6 network counts as one address, however it is written', async () => {
    const spellings = (host) => [
      `2001:db8::${host}`,
      `2001:0db8:0:0:${host}::`,
      `2001:db8:0:0:1:2:3:${host}`,
    ];
    await expectLimit(120, (index) =>
      call('POST', '/runs/none/record', {
        ...from(spellings(index + 1)[index % 3]),
        body: { name: 'A' },
      }),
    );
  });

  test('an address can solve 120 files', async () => {
    await expectLimit(120, () =>
      call('POST', '/solve', { ...from('192.0.2.4'), raw: '#####\n#S.D#\n#####' }),
    );
  });

  test('boards can be read 600 times', async () => {
    await expectLimit(600, () => get('/records?limit=0', from('192.0.2.3')));
  });

  test("a run's level calls are its own, whoever else tries its id", async () => {
    const [run, other] = [await newRun(), await newRun()];
    await expectLimit(120, () => other.start(1, { token: 'a-stranger' }));
    await expectLimit(120, () => run.start(1));
    expect((await other.start(1)).status).toBe(200);
  });

  test('a limiter that fails lets calls through', async () => {
    const bindings = { NEW_RUNS: { limit: () => Promise.reject(new Error('down')) } };
    expect((await call('POST', '/runs', { bindings })).status).toBe(201);
  });
});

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
});
