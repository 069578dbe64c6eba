import { describe, expect, test } from 'vitest';
import { LUCIA } from '#tests/golden/mazes.ts';
import { call, expectProblem, get, newRun } from '../testing/client.ts';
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

  test('posted files and expensive mazes share 120, and cheap or kept mazes go on', async () => {
    const caller = from('192.0.2.4');
    const masked = `/mazes/square?mask=${LUCIA}`;
    expect((await get(`${masked}&seed=kept`)).status).toBe(200);
    await expectLimit(120, (index) =>
      index % 10 ? call('POST', '/solve', { ...caller, raw: 'S.D' }) : get(masked, caller),
    );
    expect((await get(`${masked}&seed=kept`, caller)).status).toBe(200);
    expect((await get('/mazes/polar.svg?level=10', caller)).status).toBe(200);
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

  test('an address has 1,200 level calls, whatever ids it makes up', async () => {
    const options = { ...from('192.0.2.5'), token: 'made-up' };
    // A level 0 is refused after the limits and before the database, which keeps this quick.
    await expectLimit(1200, (index) =>
      call('POST', `/runs/${index}/levels/0/${index % 2 ? 'start' : 'finish'}`, options),
    );
    expect((await (await newRun()).start(1)).status).toBe(200);
  });

  test('a limiter that fails lets calls through', async () => {
    const bindings = { NEW_RUNS: { limit: () => Promise.reject(new Error('down')) } };
    expect((await call('POST', '/runs', { bindings })).status).toBe(201);
  });
});
