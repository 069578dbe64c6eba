/** Rooms that a release stored in mid-round. tests/fixtures/README.md says what they hold. */
import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { parse } from 'csv-parse/browser/esm/sync';
import { expect, test, vi } from 'vitest';
import anytime from '#tests/fixtures/room-2-anytime.json' with { type: 'json' };
import together from '#tests/fixtures/room-2-together.json' with { type: 'json' };
import { call, wait } from '../testing/client.ts';

const ROOMS = { together, anytime };
/** Alarms ring by the real clock, and the test rings this one itself. */
const NEVER = Date.UTC(2100, 0);

async function restore({ code, savedAt, rows }) {
  vi.setSystemTime(savedAt);
  const object = env.ROOMS.getByName(code);
  await runInDurableObject(object, async (_, { storage }) => {
    await storage.deleteAll();
    for (const [key, value] of Object.entries(rows)) storage.kv.put(key, value);
    await storage.setAlarm(NEVER);
  });
  await evictDurableObject(object);
  return object;
}

/** A later release may add a field or a column, and may change none. */
function asData(answer) {
  if (typeof answer !== 'string') return answer;
  // As the changelog says, a row with no points has lost its rank, and so its place among such rows.
  const rows = parse(answer, { columns: true });
  const ranked = rows.map((row) => (row.points === '0' ? { ...row, rank: '' } : row));
  return Object.fromEntries(ranked.map((row) => [`${row.round} ${row.name}`, row]));
}

async function expectSameAnswers({ code, hostToken, calls }) {
  for (const { afterMs = 0, method, path, token, body, status, answer } of calls) {
    wait(afterMs);
    // These rooms are locked, so reading them now takes a token.
    const bearer = token ?? (method === 'GET' ? hostToken : undefined);
    const reply = await call(method, `/rooms/${code}${path}`, { token: bearer, body });
    expect(reply.status, `${method} ${path}`).toBe(status);
    if (status < 400) expect(asData(reply.body), `${method} ${path}`).toMatchObject(asData(answer));
    else expect(reply.body.code).toBe(answer.code);
  }
}

for (const [pace, room] of Object.entries(ROOMS)) {
  test(`a released room of the pace "${pace}" is read and played to its end`, async () => {
    await restore(room);
    await expectSameAnswers(room);
    const next = await call('PUT', `/rooms/${room.code}/rounds/3`, { token: room.hostToken });
    expect(next.body).toMatchObject({ round: 3, roundSettings: { pace, fromLevel: 2 } });
  });

  test(`a released room of the pace "${pace}" is whole when its alarm wakes it first`, async () => {
    expect(await runDurableObjectAlarm(await restore(room))).toBe(true);
    await expectSameAnswers(room);
  });
}
