import { env } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import { call, expectProblem, get } from '../testing/client.ts';

const WORST =
  '/mazes/triangle?level=20&algorithm=aldous-broder&loops=100&doors=20&ends=inside&shape=dinosaur';

/** The real objects, with a count of the calls that reach them. */
function watched() {
  const getByName = vi.fn((name) => env.OVERFLOW.getByName(name));
  return { getByName, options: { bindings: { OVERFLOW: { getByName } } } };
}

test.for([
  ['/schemas/10.png', 0],
  ['/schemas/custom?width=201&height=201', 0],
  ['/mazes/hexagon.svg?level=10', 0],
  ['/mazes/square?columns=40&rows=40', 0],
  ['/schemas/custom.png?width=201&height=201', 1],
  ['/schemas/custom?width=201&height=201&effort=true', 1],
  ['/mazes/square.png?level=1', 1],
  ['/mazes/square?level=20', 1],
  ['/mazes/square?columns=1200&rows=3&algorithm=wilson', 1],
  ['/mazes/triangle?level=2&aspect=400', 1],
  [WORST, 1],
])('%s goes to the object %i times', async ([path, times]) => {
  const { getByName, options } = watched();
  expect([200, 422]).toContain((await get(path, options)).status);
  expect(getByName).toHaveBeenCalledTimes(times);
});

test('so does a link that is posted to /solve', async () => {
  const { getByName, options } = watched();
  const raw = '/api/v1/mazes/square?tiling=square&level=3&seed=a';
  expect((await call('POST', '/solve', { raw, ...options })).body.family).toBe('link');
  expect(getByName).toHaveBeenCalledOnce();
});

test("the object's answer is the Worker's, and a seeded one is made only once", async () => {
  const { getByName, options } = watched();
  const path = '/mazes/polar?level=20&seed=once';
  const here = await get(path, { bindings: { IS_OVERFLOW: true } });
  expect((await call('HEAD', path, options)).status).toBe(200);
  const there = await get(path, options);
  expect(there.body).toEqual(here.body);
  expect(Object.fromEntries(there.headers)).toMatchObject(Object.fromEntries(here.headers));
  const headers = { 'If-None-Match': here.headers.get('ETag') };
  expect((await get(path, { headers, ...options })).status).toBe(304);
  expect(getByName).toHaveBeenCalledOnce();
});

test('with no seed, each answer is a new maze', async () => {
  const [one, two] = [await get('/mazes/polar?level=20'), await get('/mazes/polar?level=20')];
  expect(one.body.seed).not.toBe(two.body.seed);
  expect(two.headers.get('Content-Location')).toContain(two.body.seed);
});

test.for([
  ["Exceeded the account's spending cap for Durable Objects.", 'spending_limit'],
  ['Exceeded allowed volume of requests in Durable Objects free tier.', 'daily_capacity'],
])('"%s" is answered as %s', async ([message, code]) => {
  using log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const OVERFLOW = { getByName: () => ({ fetch: () => Promise.reject(new Error(message)) }) };
  const answer = await get(WORST, { bindings: { OVERFLOW } });
  expectProblem(answer, 503, code);
  expect(Number(answer.headers.get('Retry-After'))).toBeGreaterThan(60);
  expect(log).toHaveBeenCalledOnce();
});
