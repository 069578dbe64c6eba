import { env } from 'cloudflare:workers';
import { expect, vi } from 'vitest';
import { solve } from '#tests/support/search.ts';
import api from '../api.ts';

let callers = 0;

export const ORIGIN = 'https://arcade.example';

export function wait(ms) {
  vi.setSystemTime(Date.now() + ms);
}

/** Calls the API. `body` is sent as JSON and `raw` as it is; `bindings` replace the Worker's own. */
export async function call(method, path, { body, raw, token, headers, bindings } = {}) {
  const request = new Request(`${ORIGIN}/api/v1${path}`, {
    method,
    // Each call comes from an address of its own, unless the test is about limits.
    headers: {
      'CF-Connecting-IP': `2001:db8:${(++callers).toString(16)}::1`,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: raw ?? (body === undefined ? undefined : JSON.stringify(body)),
  });
  const response = await api.fetch(request, { ...env, ...bindings });
  const bytes = new Uint8Array(await response.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  const isJson = text !== '' && /json/.test(response.headers.get('Content-Type'));
  return {
    status: response.status,
    headers: response.headers,
    bytes,
    body: isJson ? JSON.parse(text) : text,
  };
}

export const get = (path, options) => call('GET', path, options);

export function expectProblem({ status, headers, body }, expectedStatus, code, detail = /./) {
  expect({ status, code: body.code }).toEqual({ status: expectedStatus, code });
  expect(headers.get('Content-Type')).toBe('application/problem+json');
  expect(body.status).toBe(status);
  expect(body.detail).toMatch(detail);
}

/** Creates a run, and gives its calls. `options` go with each of them. */
export async function newRun(body = {}, options = {}) {
  const created = await call('POST', '/runs', { body, ...options });
  expect(created.status).toBe(201);
  const { id, token } = created.body;
  const on = (method, path, sent, more) =>
    call(method, `/runs/${id}${path}`, { body: sent, token, ...options, ...more });
  const run = {
    ...created.body,
    start: (level, more) => on('POST', `/levels/${level}/start`, undefined, more),
    finish: (level, sent, more) => on('POST', `/levels/${level}/finish`, sent, more),
    record: (name, more) => on('POST', '/record', { name }, more),
    read: (more) => on('GET', '', undefined, more),
    erase: (more) => on('DELETE', '', undefined, more),
    /** Starts a level, and gives a best route through it. */
    route: async (level) => solve((await run.start(level)).body.schema.rows),
    /** Solves a level by its best route, and gives the result. */
    async solve(level, ms = level * 6200) {
      const moves = await run.route(level);
      wait(ms);
      return (await run.finish(level, { moves })).body;
    },
  };
  return run;
}

/** Solves level 1 in `ms` and records the run. 6,200 ms make 125 points. */
export async function quickRecord(name, { ms, ...body } = {}) {
  const run = await newRun(body);
  await run.solve(1, ms);
  return { ...run, ...(await run.record(name)).body };
}

export async function board(query = '') {
  const { status, body } = await get(`/records?${query}`);
  expect(status).toBe(200);
  return body;
}

export const namesOn = async (query) => (await board(query)).records.map(({ name }) => name);

export const keyOf = (name) => name.padEnd(16, '-');
