import { describe, expect, test, vi } from 'vitest';
import { PROBLEMS } from './shared/problem-codes.ts';
import { call, expectProblem, get, newRun } from './testing/client.ts';
import { brokenDatabase, dump, watchedDatabase } from './testing/database.ts';

test('any origin may call, with a token too', async () => {
  const { status, headers } = await call('OPTIONS', '/runs/x/record', {
    headers: {
      Origin: 'https://elsewhere.example',
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'authorization',
    },
  });
  expect(status).toBe(204);
  expect(headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect(headers.get('Access-Control-Allow-Headers')).toBe('authorization');
  expect((await get('/nothing')).headers.get('Access-Control-Allow-Origin')).toBe('*');
});

test('an unknown call or method says what there is', async () => {
  expectProblem(await get('/nothing'), 404, 'not_found', /openapi\.json/);
  const answer = await get('/runs');
  expectProblem(answer, 405, 'method_not_allowed', /takes POST/);
  expect(answer.headers.get('Allow')).toBe('POST');
});

describe('a body', () => {
  test.for([
    ['is empty', '', {}],
    [
      'is labelled a form, as curl -d does',
      '{"bot":true}',
      { 'Content-Type': 'application/x-www-form-urlencoded' },
    ],
    ['begins with a byte order mark', '\ufeff{}', {}],
  ])('is read when it %s', async ([, raw, headers]) => {
    expect((await call('POST', '/runs', { raw, headers })).status).toBe(201);
  });

  test.for([
    ['{"mode":', 400, 'invalid_json', /must be JSON/],
    [new Uint8Array([0x22, 0xff, 0x22]), 400, 'invalid_json', /not UTF-8/],
    ['[]', 400, 'invalid_body', /must be a JSON object/],
    ['null', 400, 'invalid_body', /must be a JSON object/],
    ['{"mode":"weekly"}', 400, 'invalid_body', /mode must be one of tournament, daily/],
    ['{"bot":"yes"}', 400, 'invalid_body', /bot must be true or false/],
    ['{"token":"short"}', 400, 'invalid_body', /token must be 32 to 64/],
    ['{"playerKey":7}', 400, 'invalid_body', /playerKey must be 16 to 64/],
    ['['.repeat(30_000) + ']'.repeat(30_000), 400, /^invalid_(json|body)$/, /./],
    [`"${'x'.repeat(65_535)}"`, 413, 'body_too_large', /64 KiB/],
  ])('number %# is refused, and nothing is stored', async ([raw, status, code, detail]) => {
    const answer = await call('POST', '/runs', { raw });
    expectProblem(answer, status, expect.stringMatching(code), detail);
    expect((await dump()).runs).toEqual([]);
  });
});

describe('when the database fails', () => {
  test('the answer is 503 with Retry-After, and no insides', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const answer = await get('/records', { bindings: brokenDatabase() });
    expectProblem(answer, 503, 'database_unavailable');
    expect(answer.headers.get('Retry-After')).toBe('2');
    expect(JSON.stringify(answer.body)).not.toMatch(/fire|select/);
    expect(JSON.parse(log.mock.lastCall[0])).toMatchObject({
      code: 'database_unavailable',
      route: 'GET /api/v1/records',
      error: expect.stringContaining('the disk is on fire'),
    });
    log.mockRestore();
  });

  test.for([
    ["Your account has exceeded D1's free tier daily row read limit.", 'daily_capacity', '43200'],
    ["Your account has exceeded D1's free tier daily row write limit.", 'daily_capacity', '43200'],
    ['Exceeded maximum DB size', 'database_unavailable', '600'],
  ])('"%s" is not taken for a blip', async ([message, code, seconds]) => {
    using log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const run = await newRun();
    const options = { bindings: brokenDatabase(`D1_ERROR: ${message}`) };
    const calls = [get('/records', options), call('POST', '/runs', options), run.start(1, options)];
    for (const answer of await Promise.all(calls)) {
      expectProblem(answer, 503, code);
      expect(answer.headers.get('Retry-After')).toBe(seconds);
    }
    expect(log).toHaveBeenCalledTimes(calls.length);
  });

  test('a passing fault is retried out of sight', async () => {
    let trips = 0;
    const DB = watchedDatabase((run) =>
      ++trips % 2 ? Promise.reject(new Error('D1_ERROR: Network connection lost.')) : run(),
    );
    const run = await newRun({}, { bindings: { DB } });
    expect((await run.solve(1)).points).toBe(125);
  });
});

describe('openapi.json', () => {
  test('lists every call, and every error code', async () => {
    const { body } = await get('/openapi.json');
    expect(body.openapi).toBe('3.1.0');
    expect(Object.keys(body.paths)).toEqual(
      expect.arrayContaining([
        '/health',
        '/levels',
        '/schemas/{level}',
        '/schemas/{level}.txt',
        '/runs',
        '/runs/{id}',
        '/runs/{id}/levels/{n}/start',
        '/runs/{id}/levels/{n}/finish',
        '/runs/{id}/record',
        '/records',
      ]),
    );
    expect(body.components.schemas.Problem.properties.code.enum).toEqual(Object.keys(PROBLEMS));
  });

  test('names the very fields that a run answers with', async () => {
    const { schemas } = (await get('/openapi.json')).body.components;
    const run = await newRun();
    const answers = {
      CreatedRun: (await call('POST', '/runs')).body,
      StartedLevel: (await run.start(1)).body,
      LevelResult: await run.solve(1),
      RecordedRun: (await run.record('Ada')).body,
      Run: (await run.read()).body,
      Records: (await get('/records')).body,
    };
    const ofOtherMazes = ['maze', 'weight', 'cells', 'overPar'];
    for (const [name, body] of Object.entries(answers)) {
      const named = Object.keys(schemas[name].properties).filter(
        (field) => !ofOtherMazes.includes(field),
      );
      expect(Object.keys(body).sort(), name).toEqual(named.sort());
    }
  });
});
