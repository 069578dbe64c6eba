import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { codeFrom } from '#engine/room/code.ts';
import { DEFAULT_SETTINGS } from '#engine/room/settings.ts';
import { DAY_MS } from '../shared/calendar.ts';
import { roomCodeBytesOf } from '../shared/secrets.ts';
import { call, expectProblem, get, wait } from '../testing/client.ts';
import { dump } from '../testing/database.ts';
import { newRoom, objectOf, rowsOf, watch } from '../testing/rooms.ts';
import { sweepRooms } from './service.ts';

const TOKEN = 'a-token-of-at-least-32-characters';
const twice = (send) => Promise.all([send(), send()]);
const from = (address) => ({ headers: { 'CF-Connecting-IP': address } });

describe('making a room', () => {
  test('gives a lobby with the defaults, under a code that is read in any case and spacing', async () => {
    const { code } = await newRoom();
    expect(code).toMatch(/^[A-Z2-9]{6}$/);
    const { body } = await get(`/rooms/${code.slice(0, 3).toLowerCase()}%20${code.slice(3)}`);
    expect(body).toEqual({
      code,
      settings: DEFAULT_SETTINGS,
      you: { role: 'visitor' },
      locked: false,
      private: false,
      state: 'lobby',
      round: 0,
      players: [],
      standings: [],
    });
  });

  test.for([
    [{ pace: 'fast' }, /pace must be one of together, anytime/],
    [{ minutes: 31 }, /minutes must be a whole number from 1 to 30/],
    [{ days: 0 }, /days must be/],
    [{ toLevel: 2.5 }, /toLevel must be/],
    [{ fromLevel: 4, toLevel: 3 }, /toLevel must be at least fromLevel/],
    [{ teams: 1 }, /teams must be 0, or from 2 to 8/],
    [{ title: 'x'.repeat(61) }, /title .* 1 to 60 characters/],
    [{ marks: 'cat' }, /marks must be one of plain, mouse/],
    [{ roster: ['Ada', '', 'ADA '] }, /Name 3 of roster: ADA is there twice/],
    [{ roster: 'Ada' }, /roster must be a list/],
    [{ mazes: [] }, /mazes must be a list of 1 to 20 links/],
    [{ mazes: ['?level=1'], toLevel: 2 }, /either mazes, or fromLevel and toLevel/],
    [{ hostToken: 'short' }, /hostToken must be 32 to 64/],
  ])('refuses %j', async ([body, detail]) => {
    expectProblem(await call('POST', '/rooms', { body }), 400, 'invalid_body', detail);
    expect((await dump()).quotas).toEqual([]);
  });

  test('twice at once makes one room, and takes one from the budget of rooms alone', async () => {
    const create = () =>
      call('POST', '/rooms', { body: { hostToken: TOKEN }, ...from('192.0.2.1') });
    const [first, second] = await twice(create);
    expect([second.body, (await create()).body]).toEqual([first.body, first.body]);
    const { quotas } = await dump();
    expect(quotas.map(({ name, used }) => [name.split('/')[0], used])).toEqual([
      ['rooms', 1],
      ['rooms', 1],
    ]);
  });

  test('making it again after deleting it is not free', async () => {
    const room = await newRoom({ hostToken: TOKEN });
    await room.on('DELETE', '', TOKEN);
    await newRoom({ hostToken: TOKEN });
    expect((await dump()).quotas.find(({ name }) => name === 'rooms').used).toBe(2);
  });

  test("never takes another host's code", async () => {
    const code = codeFrom(await roomCodeBytesOf(TOKEN, 0));
    await objectOf(code).create({ code, hostTokenHash: 'theirs', settings: DEFAULT_SETTINGS });
    const room = await newRoom({ hostToken: TOKEN });
    expect(room.code).not.toBe(code);
    expect((await newRoom({ hostToken: TOKEN })).code).toBe(room.code);
    expect((await rowsOf(code)).room.hostTokenHash).toBe('theirs');
  });

  test("stops at an address's share and at the day's budget, until the next day", async () => {
    const bindings = { ROOMS_PER_DAY: 2, ADDRESS_ROOMS_PER_DAY: '1' };
    const create = (address) => call('POST', '/rooms', { bindings, ...from(address) });
    expect((await create('192.0.2.1')).status).toBe(201);
    expectProblem(await create('192.0.2.1'), 503, 'daily_capacity', /rooms for your network/);
    expect((await create('192.0.2.2')).status).toBe(201);
    expectProblem(await create('192.0.2.3'), 503, 'daily_capacity', /Today's rooms are used up/);
    wait(DAY_MS);
    expect((await create('192.0.2.1')).status).toBe(201);
  });
});

describe('an unknown code', () => {
  test('is 404 for every call, and stores nothing', async () => {
    for (const [method, path] of [
      ['GET', ''],
      ['PATCH', ''],
      ['DELETE', ''],
      ['POST', '/players'],
      ['PUT', '/rounds/1'],
      ['GET', '/standings.csv'],
    ]) {
      expectProblem(
        await call(method, `/rooms/ABC234${path}`, { token: TOKEN }),
        404,
        'room_not_found',
      );
    }
    expectProblem(await get('/rooms/nonsense'), 404, 'room_not_found');
    expectProblem(
      await get('/rooms/ABC234/live', { headers: { Upgrade: 'websocket' } }),
      404,
      'room_not_found',
    );
    const stored = await runInDurableObject(objectOf('ABC234'), async (_, { storage }) => [
      await storage.getAlarm(),
      storage.sql.exec("select name from sqlite_schema where name like '%kv%'").toArray(),
    ]);
    expect(stored).toEqual([null, []]);
  });

  test('after too many, a true code looks like a false one, and members play on', async () => {
    const room = await newRoom();
    const ada = await room.join('Ada');
    let misses = 0;
    const bindings = { UNKNOWN_ROOMS: { limit: async () => ({ success: ++misses <= 2 }) } };
    const read = (code, token) => get(`/rooms/${code}`, { token, bindings, ...from('192.0.2.9') });
    const statuses = [];
    for (const code of [room.code, 'ABC234', 'ABC235', 'ABC236', room.code])
      statuses.push((await read(code)).status);
    expect(statuses).toEqual([200, 404, 404, 429, 429]);
    const refused = await read(room.code, TOKEN);
    expectProblem(refused, 429, 'rate_limited');
    expect(refused.headers.get('Retry-After')).toBe('60');
    expect((await read(room.code, ada.token)).status).toBe(200);
    expect((await read(room.code, room.hostToken)).status).toBe(200);
    expect((await get(`/rooms/${room.code}`)).status).toBe(200);
    const asClass = { token: room.hostToken, bindings, ...from('192.0.2.9') };
    expect((await get(`/rooms/${room.code}/standings.csv`, asClass)).status).toBe(200);
    const headers = { ...asClass.headers, 'Sec-WebSocket-Protocol': `bearer, ${ada.token}` };
    const own = await watch(room, undefined, { headers, bindings });
    await expect.poll(() => own.latest('room')?.room.you.id, { timeout: 20_000 }).toBe(ada.id);
    wait(60_000);
    expect((await read(room.code)).status).toBe(200);
  });
});

describe('joining', () => {
  test('twice at once with one token makes one player', async () => {
    const room = await newRoom();
    const [first, second] = await twice(() =>
      room.on('POST', '/players', undefined, { name: ' Ada ', token: TOKEN }),
    );
    expect(first.body).toEqual({ id: expect.any(String), name: 'Ada', token: TOKEN });
    expect(second.body).toEqual(first.body);
    expect((await room.read()).standings).toHaveLength(1);
    expect(JSON.stringify(await rowsOf(room.code))).not.toContain(TOKEN);
  });

  test.for([
    ['ada', 409, 'name_taken'],
    ['A\u200dda', 409, 'name_taken'],
    ['', 422, 'invalid_name'],
    [undefined, 422, 'invalid_name'],
    ['x'.repeat(21), 422, 'invalid_name'],
    [7, 400, 'invalid_body'],
  ])('refuses the name %j beside Ada', async ([name, status, code]) => {
    const room = await newRoom();
    await room.join('Ada');
    expectProblem(await room.on('POST', '/players', undefined, { name }), status, code);
  });

  test('a room that gives names stores none that is sent, and holds 100 players', async () => {
    const room = await newRoom({ names: 'given' });
    const players = await Promise.all(Array.from({ length: 100 }, () => room.join('Ada Lovelace')));
    expect(new Set(players.map(({ name }) => name)).size).toBe(100);
    expect(JSON.stringify(await rowsOf(room.code))).not.toContain('Lovelace');
    expectProblem(await room.on('POST', '/players'), 409, 'room_full');
  });

  test('a locked room takes nobody new, and knows those it has', async () => {
    const room = await newRoom();
    const { token } = await room.join('Ada');
    expect((await room.change({ locked: true })).body.locked).toBe(true);
    expectProblem(await room.on('POST', '/players', undefined, { name: 'Bo' }), 409, 'room_locked');
    expect((await room.on('POST', '/players', undefined, { token })).body.name).toBe('Ada');
    await room.change({ locked: false });
    await room.join('Bo');
  });

  test('a player who erases themselves or is removed takes their name and results along', async () => {
    const room = await newRoom();
    const [ada, bo] = [await room.join('Ada'), await room.join('Bo'), await room.join('Cy')];
    await room.begin();
    const { moves } = await ada.solve(1);
    const answers = await twice(() => room.on('DELETE', `/players/${ada.id}`, ada.token));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 404]);
    expect((await room.on('DELETE', `/players/${bo.id}`, room.hostToken)).status).toBe(204);
    expectProblem(await bo.start(1), 401, 'wrong_token');
    expect((await room.read()).standings.map(({ name }) => name)).toEqual(['Cy']);
    expect(JSON.stringify(await rowsOf(room.code))).not.toMatch(new RegExp(`"Ada"|${moves}`));
  });
});

test("a player can't act as the host or as another player, nor the host as a player", async () => {
  const room = await newRoom();
  const [ada, bo] = [await room.join('Ada'), await room.join('Bo')];
  const stranger = await newRoom();
  const screenToken = await room.screenToken();
  await room.begin();
  const before = await rowsOf(room.code);
  const hostCalls = [
    ['PATCH', ''],
    ['DELETE', ''],
    ['PUT', '/rounds/2'],
    ['POST', '/rounds/1/end'],
    ['DELETE', `/players/${bo.id}`],
    ['PATCH', `/players/${ada.id}`],
    ['POST', `/players/${bo.id}/pass`],
    ['POST', `/players/${bo.id}/leave`],
    ['PUT', '/screen'],
    ['GET', '/standings.csv'],
    ['GET', '/rounds/1/report'],
  ];
  for (const [method, path] of hostCalls) {
    expectProblem(await room.on(method, path), 401, 'missing_token');
    for (const token of [ada.token, screenToken, stranger.hostToken])
      expectProblem(await room.on(method, path, token), 401, 'wrong_token');
  }
  for (const token of [room.hostToken, bo.id]) {
    expectProblem(await room.on('POST', '/rounds/1/levels/1/start', token), 401, 'wrong_token');
    expectProblem(await room.on('GET', '/rounds/1/attempt', token), 401, 'wrong_token');
  }
  expect(await rowsOf(room.code)).toEqual(before);
});

test("a spent allowance of Cloudflare's is not taken for a blip", async () => {
  using log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const spent = new Error('Exceeded allowed rows written in Durable Objects free tier.');
  const ROOMS = { getByName: () => ({ answer: () => Promise.reject(spent) }) };
  expectProblem(await get('/rooms/ABC234', { bindings: { ROOMS } }), 503, 'daily_capacity');
  expect(log).toHaveBeenCalledOnce();
});

describe('the end of a room', () => {
  test('the host deletes it whole', async () => {
    const room = await newRoom();
    await room.join('Ada');
    const answers = await twice(() => room.on('DELETE', '', room.hostToken));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 404]);
    expect(await rowsOf(room.code)).toEqual({});
    expect(await runDurableObjectAlarm(objectOf(room.code))).toBe(false);
  });

  test('it is deleted 30 days after its last use', async () => {
    const room = await newRoom();
    const ringAfter = async (days) => {
      wait(days * DAY_MS);
      await evictDurableObject(objectOf(room.code));
      expect(await runDurableObjectAlarm(objectOf(room.code))).toBe(true);
      return Object.keys(await rowsOf(room.code));
    };
    wait(20 * DAY_MS);
    await room.read();
    expect(await ringAfter(29.9)).toEqual(['room']);
    expect(await ringAfter(0.2)).toEqual([]);
    expectProblem(await room.on('GET', ''), 404, 'room_not_found');
  });

  test('a call that comes before a late alarm does not bring it back', async () => {
    const room = await newRoom();
    wait(31 * DAY_MS);
    expectProblem(await room.on('GET', '', room.hostToken), 404, 'room_not_found');
    expect(await rowsOf(room.code)).toEqual({});
  });

  test('the clean-up deletes one whose alarm is lost, and leaves one that is in use', async () => {
    const [lost, used] = [await newRoom(), await newRoom()];
    for (const { code } of [lost, used])
      await runInDurableObject(objectOf(code), (_, { storage }) => storage.deleteAlarm());
    const sweepAfter = async (days) => {
      wait(days * DAY_MS);
      await sweepRooms(env, Date.now());
      return ['room' in (await rowsOf(lost.code)), 'room' in (await rowsOf(used.code))];
    };
    expect(await sweepAfter(20)).toEqual([true, true]);
    await used.read();
    expect(await sweepAfter(12)).toEqual([false, true]);
    expect(await sweepAfter(20)).toEqual([false, false]);
    expect(await sweepRooms(env, Date.now() + 99 * DAY_MS)).toBe(0);
  });

  test('an alarm that fails sets another', async () => {
    using log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { code } = await newRoom();
    await runInDurableObject(objectOf(code), (object) => {
      object.expire = () => Promise.reject(new Error('The disk is busy.'));
    });
    await runDurableObjectAlarm(objectOf(code));
    const next = await runInDurableObject(objectOf(code), (_, { storage }) => storage.getAlarm());
    expect([next - Date.now(), log.mock.calls.length]).toEqual([3_600_000, 1]);
  });
});

test('with a jurisdiction, new rooms are made there and older ones are still found', async () => {
  const older = await newRoom({ hostToken: TOKEN });
  // A local runtime has no jurisdictions. Like a real one, this gives other objects for the same names.
  const ROOMS = {
    getByName: objectOf,
    jurisdiction: (place) => ({ getByName: (code) => objectOf(`${place} ${code}`) }),
  };
  const bindings = { ROOMS, ROOMS_JURISDICTION: 'eu' };
  const create = async (body) => (await call('POST', '/rooms', { body, bindings })).body.code;
  const code = await create({ roster: ['Ada'] });
  expect(await create({ hostToken: TOKEN })).toBe(older.code);
  for (const one of [code, older.code]) {
    const joined = await call('POST', `/rooms/${one}/players`, { body: { name: 'Ada' }, bindings });
    expect(joined.status).toBe(201);
    await watch({ code: one }, undefined, { bindings });
  }
  const held = () =>
    Promise.all(
      [`eu ${code}`, code, `eu ${older.code}`, older.code].map(
        async (name) => 'room' in (await rowsOf(name)),
      ),
    );
  expect(await held()).toEqual([true, false, false, true]);
  wait(32 * DAY_MS);
  await sweepRooms({ ...env, ROOMS }, Date.now());
  expect(await held()).toEqual([false, false, false, false]);
});

test('a room that still runs the last release plays on, and is asked for nothing new', async () => {
  const room = await newRoom();
  const asked = [];
  const getByName = (code) => ({
    vacancy: async () => ({ ...(await objectOf(code).vacancy()), revision: undefined }),
    answer: (name, ...rest) => asked.push(name) && objectOf(code).answer(name, ...rest),
  });
  const send = (method, path, body) =>
    call(method, path, { body, token: room.hostToken, bindings: { ROOMS: { getByName } } });
  const on = `/rooms/${room.code}`;
  for (const [method, path, body] of [
    ['POST', '/rooms', { scoring: 'care' }],
    ['PATCH', on, { mazes: ['?level=1&seed=secret'] }],
    ['POST', `${on}/players`, { pass: 'ABC234' }],
    ['GET', `${on}/rounds/1/report`],
  ]) {
    const answer = await send(method, path, body);
    expectProblem(answer, 503, 'room_updating');
    expect(answer.headers.get('Retry-After')).toBe('10');
  }
  await send('PATCH', on, { minutes: 5 });
  await send('POST', `${on}/players`, { name: 'Ada' });
  await send('PUT', `${on}/rounds/1`);
  expect(asked).toEqual(['changeRoom', 'join', 'startRound']);
});
