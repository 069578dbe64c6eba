import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { generateLevel, generateSchema, toSchemaObject } from '#library/index.ts';
import { FORMAT_NAMES, FORMATS } from '#formats/write/formats.ts';
import { solve } from '#tests/support/search.ts';
import { expectProblem, get, ORIGIN } from '../testing/client.ts';

const OPTIONS = { width: 20, height: 14, doors: 3, algorithm: 'prim', loops: 10, shape: 'circle' };
const QUERY = new URLSearchParams(OPTIONS).toString();
const bytesOf = (body) => (typeof body === 'string' ? new TextEncoder().encode(body) : body);

test('custom takes every option, and has no level', async () => {
  const { body } = await get(`/schemas/custom?${QUERY}&minSteps=12&seed=abc&solution=true&other=1`);
  const schema = generateSchema({ ...OPTIONS, minSteps: 12, seed: 'abc' });
  expect(body).toEqual({ ...toSchemaObject(schema), seed: 'abc', solution: solve(body.rows) });
});

test('custom needs no option at all', async () => {
  const { body } = await get('/schemas/custom');
  expect(body.rows).toEqual(toSchemaObject(generateSchema({ seed: body.seed })).rows);
  expect([body.width, body.height, body.doors.length]).toEqual([31, 31, 1]);
});

describe.for(FORMAT_NAMES)('.%s', (name) => {
  test.for([
    ['4', '', { level: 4 }, generateLevel(4, 'abc')],
    ['custom', QUERY, {}, generateSchema({ ...OPTIONS, seed: 'abc' })],
  ])(
    'of %s comes with and without the solution, and is cached',
    async ([file, query, details, schema]) => {
      const tags = new Set();
      for (const solution of [false, true]) {
        const path = `/schemas/${file}.${name}?${query}&seed=abc&solution=${solution}`;
        const { headers, bytes } = await get(path);
        expect(headers.get('Content-Type')).toBe(FORMATS[name].mediaType);
        expect(headers.get('Cache-Control')).toBe('public, max-age=86400');
        const written = FORMATS[name].write(schema, { ...details, seed: 'abc', solution });
        expect(bytes).toEqual(bytesOf(written));
        tags.add(headers.get('ETag'));
        const ifChanged = { headers: { 'If-None-Match': headers.get('ETag') } };
        expect((await get(path, ifChanged)).status).toBe(304);
      }
      expect(tags.size).toBe(2);
    },
  );

  test('is in openapi.json', async () => {
    const { paths } = (await get('/openapi.json')).body;
    for (const file of ['{level}', 'custom']) {
      const { content } = paths[`/schemas/${file}.${name}`].get.responses[200];
      expect(Object.keys(content)).toEqual([FORMATS[name].mediaType]);
    }
  });
});

test('openapi.json gives each option its limits and default', async () => {
  const { parameters } = (await get('/openapi.json')).body.paths['/schemas/custom'].get;
  const schemas = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  expect(parameters.filter(({ required }) => required)).toEqual([]);
  expect(schemas.width).toMatchObject({ type: 'integer', minimum: 5, maximum: 201, default: 31 });
  expect(schemas.shape.enum).toEqual(['rectangle', 'circle', 'diamond', 'heart']);
  expect(schemas.algorithm.enum).toHaveLength(9);
});

test('the largest PNG is a picture of 406 pixels a side', async () => {
  const { bytes } = await get('/schemas/custom.PNG?width=201&height=201&seed=a');
  expect(decode(bytes)).toMatchObject({ width: 406, height: 406 });
});

test('without a seed, the permanent URL keeps every option', async () => {
  const { headers, body } = await get(`/schemas/custom.txt?${QUERY}&minSteps=5&solution=true`);
  expect(headers.get('Cache-Control')).toBe('no-store');
  const permanent = headers.get('Content-Location').replace(`${ORIGIN}/api/v1`, '');
  expect(permanent).toContain('minSteps=5');
  expect((await get(permanent)).body).toBe(body);
});

test.for([
  ['width=202', /width must be a whole number from 5 to 201/],
  ['height=4', /height must be/],
  ['width=20.5', /width must be/],
  ['width=', /width must be/],
  ['width=9&width=11', /width must be/],
  ['doors=0', /doors must be/],
  ['loops=101', /loops must be a whole number from 0 to 100/],
  ['minSteps=-1', /minSteps must be/],
  ['algorithm=constructor', /algorithm must be one of backtracker, prim/],
  ['shape=star', /shape must be one of rectangle, circle, diamond, heart/],
  ['seed=', /seed must be/],
])('custom?%s is refused', async ([query, detail]) => {
  expectProblem(await get(`/schemas/custom.svg?${query}`), 400, 'invalid_parameter', detail);
});

test.for([
  ['width=5&height=5&doors=50', 'too_many_doors', /at most 8 doors/, 8],
  ['width=5&height=5&minSteps=100', 'route_too_long', /at most 7 steps.*The seed was \w/, 7],
  ['algorithm=eller&shape=heart', 'shape_not_followed', /backtracker, prim/, undefined],
])('the wish %s is refused with what is possible', async ([query, code, detail, most]) => {
  const answer = await get(`/schemas/custom.png?${query}`);
  expectProblem(answer, 422, code, detail);
  expect(answer.body.most).toBe(most);
  expect(answer.headers.get('Cache-Control')).toBe('no-store');
});

test('effort=true adds the effort, which is no less than the best steps', async () => {
  const { effort, ...rest } = (await get('/schemas/4?seed=abc&effort=true')).body;
  expect(rest).toEqual((await get('/schemas/4?seed=abc')).body);
  expect(effort).toBeGreaterThan(rest.bestSteps);
});
