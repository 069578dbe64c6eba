import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SECRET_KEY, SITE_KEY, turnstileStandIn } from '#tests/support/turnstile.ts';
import { call, expectProblem, get, namesOn, newRun, wait } from '../testing/client.ts';
import { watchedDatabase } from '../testing/database.ts';

const ON = { TURNSTILE_SITE_KEY: SITE_KEY, TURNSTILE_SECRET_KEY: SECRET_KEY };
let cloudflare, fetched, log;

beforeEach(() => {
  cloudflare = turnstileStandIn();
  fetched = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((...sent) => cloudflare.answer(new Request(...sent)));
  log = vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => void vi.restoreAllMocks());

async function solvedRun(options) {
  const run = await newRun(options);
  await run.solve(1);
  return run;
}

const save = ({ id, token }, turnstileToken, bindings = ON, name = 'Ada') =>
  call('POST', `/runs/${id}/record`, { token, body: { name, turnstileToken }, bindings });
const divisionWith = async (...how) => (await save(await solvedRun(), ...how)).body.division;

test('it is off by default, and then nothing is asked of Cloudflare', async () => {
  expect((await get('/turnstile')).body).toEqual({ siteKey: null });
  expect([await divisionWith(undefined, {}), await divisionWith('any', {})]).toEqual([
    'people',
    'people',
  ]);
  expect(fetched).not.toHaveBeenCalled();
});

test('a record with no token, or a forged, spent or old one, goes among the bots', async () => {
  expect((await get('/turnstile', { bindings: ON })).body).toEqual({ siteKey: SITE_KEY });
  const [good, old] = [cloudflare.issue(), cloudflare.issue()];
  expect(await divisionWith(good)).toBe('people');
  expect(fetched.mock.lastCall[0]).toBe(
    'https://challenges.cloudflare.com/turnstile/v0/siteverify',
  );
  for (const token of [undefined, '', 'forged', good])
    expect(await divisionWith(token)).toBe('bots');
  wait(300_000);
  expect(await divisionWith(old)).toBe('bots');
  expect(await namesOn()).toHaveLength(1);
  expect(await namesOn('division=bots&board=week')).toHaveLength(5);
});

test("a token that Cloudflare's firewall turns away does not pass as unchecked", async () => {
  fetched.mockResolvedValue(new Response('Blocked', { status: 403 }));
  expect(await divisionWith('<script>')).toBe('bots');
});

test('a token does not make a person of a declared bot', async () => {
  const { body } = await save(await solvedRun({ bot: true }), cloudflare.issue());
  expect(body.division).toBe('bots');
});

test('a token outlives a refused name and a failed write, and may be sent twice at once', async () => {
  const [run, token] = [await solvedRun(), cloudflare.issue()];
  expectProblem(await save(run, token, ON, ''), 422, 'invalid_name');
  const DB = watchedDatabase((send, [{ sql }]) =>
    sql.startsWith('select') ? send() : Promise.reject(new Error('D1_ERROR: injected')),
  );
  expectProblem(await save(run, token, { ...ON, DB }), 503, 'database_unavailable');
  const answers = await Promise.all([save(run, token), save(run, token)]);
  expect(answers.map(({ body }) => body.division)).toEqual(['people', 'people']);
});

test.for([
  ['is unreachable', () => Promise.reject(new Error('Network connection lost.'))],
  ['is down', () => new Response('Bad gateway', { status: 502 })],
  ['has a fault', () => Response.json({ success: false, 'error-codes': ['internal-error'] })],
  ['does not know the secret', undefined],
])('when Cloudflare %s, the record is kept and the log names it', async ([, answer]) => {
  if (answer) fetched.mockImplementation(answer);
  const [run, token] = [await solvedRun(), cloudflare.issue()];
  const { body } = await save(run, token, { ...ON, TURNSTILE_SECRET_KEY: 'mistyped' });
  expect(body).toMatchObject({ division: 'people', rank: 1 });
  expect(JSON.parse(log.mock.lastCall[0])).toMatchObject({
    event: 'unchecked_record',
    run: run.id,
  });
  expect(log.mock.lastCall[0]).not.toMatch(new RegExp(`${token}|mistyped`));
});
