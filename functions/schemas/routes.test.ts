import { describe, expect, test } from 'vitest';
import { GOLDEN_LEVELS } from '#tests/golden/levels.ts';
import { shortHash } from '#tests/support/hash.ts';
import { solve } from '#tests/support/search.ts';
import { expectProblem, get, ORIGIN } from '../testing/client.ts';
import { brokenDatabase } from '../testing/database.ts';

test('health, levels and schemas need no database', async () => {
  const options = { bindings: brokenDatabase() };
  expect((await get('/health', options)).body).toEqual({ ok: true });
  expect((await get('/levels', options)).status).toBe(200);
  expect((await get('/schemas/10', options)).status).toBe(200);
});

test('levels gives the table and the scoring constants', async () => {
  const { levels, scoring } = (await get('/levels')).body;
  expect(levels).toHaveLength(10);
  expect(levels[3]).toMatchObject({
    level: 4,
    size: 23,
    doors: 3,
    minSteps: 42,
    maxSteps: 52,
    allowedMs: 120_000,
  });
  expect(scoring).toEqual({ secPerLevel: 30, bonus: 50, penalty: -10, bonusPerc: 85 });
});

test('text is the golden schema, whatever the script of its seed', async () => {
  for (const { level, seed, hash } of GOLDEN_LEVELS) {
    const { body, headers } = await get(`/schemas/${level}.txt?seed=${encodeURIComponent(seed)}`);
    expect(headers.get('Content-Type')).toBe('text/plain; charset=utf-8');
    expect(await shortHash(body)).toBe(hash);
  }
});

test('JSON is the default, and holds the solution only on request', async () => {
  const { body } = await get('/schemas/3?seed=abc&solution=false&unknown=ignored');
  expect(Object.keys(body)).toEqual([
    'level',
    'seed',
    'width',
    'height',
    'rows',
    'start',
    'doors',
    'bestSteps',
  ]);
  expect(`${body.rows.join('\n')}\n`).toBe((await get('/schemas/3.txt?seed=abc')).body);
  const solved = await get('/schemas/3.json?seed=abc&solution=true');
  expect(solved.body).toEqual({ ...body, solution: solve(body.rows) });
});

describe('caching', () => {
  test('with a seed: a day, an ETag and 304', async () => {
    const { headers } = await get('/schemas/2?seed=abc');
    expect(headers.get('Cache-Control')).toBe('public, max-age=86400');
    const ifChanged = { headers: { 'If-None-Match': headers.get('ETag') } };
    const again = await get('/schemas/2?seed=abc', ifChanged);
    expect([again.status, again.body]).toEqual([304, '']);
    expect(again.headers.get('Access-Control-Allow-Origin')).toBe('*');
    expect((await get('/schemas/2?seed=abd', ifChanged)).status).toBe(200);
  });

  test('without one: no-store, and the permanent URL', async () => {
    const { headers, body } = await get('/schemas/5.txt?solution=true');
    expect(headers.get('Cache-Control')).toBe('no-store');
    expect((await get(headers.get('Content-Location').replace(`${ORIGIN}/api/v1`, ''))).body).toBe(
      body,
    );
    expect((await get('/schemas/5.txt?solution=true')).body).not.toBe(body);
  });
});

test.for([
  ['0', /level must be a whole number from 1 to 10/],
  ['11', /level must be/],
  ['1.5', /level must be/],
  ['0x3', /level must be/],
  ['%E0%A4%A', /level must be/],
  ['3.exe', /extension must be one of \.txt, \.json, \.csv, \.svg, \.png, \.tmj, or left out/],
  ['3?seed=', /seed must be 1 to 64/],
  [`3?seed=${'x'.repeat(65)}`, /seed must be 1 to 64/],
  ['3?seed=a&seed=b', /seed must be given once/],
  ['3?solution=maybe', /solution must be true or false/],
])('/schemas/%s is refused', async ([path, detail]) => {
  const answer = await get(`/schemas/${path}`);
  expectProblem(answer, 400, 'invalid_parameter', detail);
  expect(answer.headers.get('Cache-Control')).toBe('no-store');
});
