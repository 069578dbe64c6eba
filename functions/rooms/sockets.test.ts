import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { expect, test, vi } from 'vitest';
import { ROOM_DELETED } from '#engine/room/live.ts';
import { DAY_MS } from '../shared/calendar.ts';
import { expectProblem, wait } from '../testing/client.ts';
import { newRoom, objectOf, rowsOf, watch } from '../testing/rooms.ts';

const MOVED = { type: 'progress', level: 1, along: 0.5, at: { x: 3, y: 5 } };
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

async function roomInPlay(settings) {
  const room = await newRoom(settings);
  const [ada, bo] = [await room.join('Ada'), await room.join('Bo')];
  await room.begin();
  return { room, ada, bo, screen: await watch(room) };
}

test('a socket hears of the room on connecting, of each change, and of its deletion', async () => {
  const room = await newRoom();
  const screen = await watch(room);
  const shown = () => screen.latest('room')?.room;
  await eventually(shown).toEqual(await room.visit());
  const ada = await room.join('Ada');
  await eventually(shown).toMatchObject({ standings: [{ name: 'Ada' }] });
  await room.start();
  await eventually(shown).toMatchObject({ state: 'countdown' });
  wait(3000);
  await runDurableObjectAlarm(objectOf(room.code));
  await eventually(shown).toMatchObject({ state: 'playing' });
  await ada.solve(1);
  await eventually(shown).toMatchObject({ standings: [{ points: 125, level: 2 }] });
  wait(600_000);
  await runDurableObjectAlarm(objectOf(room.code));
  await eventually(shown).toMatchObject({ state: 'finished' });
  await room.on('DELETE', '', room.hostToken);
  await eventually(() => screen.closeCode).toBe(ROOM_DELETED);
});

test('the address refuses a plain request', async () => {
  expectProblem(await (await newRoom()).on('GET', '/live'), 426, 'upgrade_required');
});

test.for([
  [false, { level: 1, along: 0.5 }],
  [true, { level: 1, along: 0.5, at: MOVED.at }],
])('with showRivals %s, progress is passed on as %j', async ([showRivals, shown]) => {
  const { room, ada, screen } = await roomInPlay({ showRivals });
  (await watch(room, ada)).send(MOVED);
  await eventually(() => screen.latest('progress')?.players).toEqual({ [ada.id]: shown });
});

test('no message scores, or speaks for another player', async () => {
  const { room, ada, bo, screen } = await roomInPlay();
  const moves = await ada.route(1);
  const before = await rowsOf(room.code);
  const [own, stranger] = [await watch(room, ada), await watch(room, { token: bo.id })];
  stranger.send({ ...MOVED, id: bo.id });
  for (const text of ['{', 'null', new Uint8Array(4)]) own.socket.send(text);
  own.send({ type: 'finish', level: 1, moves, points: 999 });
  own.send({ ...MOVED, along: 7 });
  own.send({ ...MOVED, id: bo.id, points: 999, finished: true });
  await eventually(() => screen.latest('progress')?.players).toEqual({
    [ada.id]: { level: 1, along: 0.5 },
  });
  expect(await rowsOf(room.code)).toEqual(before);
});

test('a flood or an oversized message closes that socket only', async () => {
  const { room, ada, bo, screen } = await roomInPlay();
  const [flooding, oversized] = [await watch(room, ada), await watch(room, ada)];
  for (let count = 0; count < 50; count++) flooding.send(MOVED);
  oversized.socket.send('x'.repeat(100_000));
  await eventually(() => [flooding.closeCode, oversized.closeCode]).toEqual([1008, 1009]);
  await bo.solve(1);
  await eventually(() => screen.latest('room').room.standings[0].points).toBe(125);
  expect(screen.closeCode).toBeUndefined();
  expect((await ada.solve(1)).points).toBe(125);
});

test('an object evicted with sockets open goes on with the same sockets and clocks', async () => {
  const { room, ada, screen } = await roomInPlay();
  const own = await watch(room, ada);
  await ada.solve(1);
  const moves = await ada.route(2);
  await eventually(() => screen.latest('room').room.standings[0].level).toBe(2);
  const instance = () => runInDurableObject(objectOf(room.code), (object) => object.ticket);
  const before = await instance();
  await evictDurableObject(objectOf(room.code));
  expect(await instance()).not.toBe(before);

  own.send({ ...MOVED, level: 2 });
  await eventually(() => screen.latest('progress')?.players[ada.id].level).toBe(2);
  wait(9000);
  const { elapsedMs, total } = (await ada.finish(2, { moves })).body;
  expect(elapsedMs).toBe(9000);
  await eventually(() => screen.latest('room').room.standings[0].points).toBe(total);
  expect([screen.closeCode, own.closeCode]).toEqual([undefined, undefined]);
});

test('an idle room sets no timer, and no alarm but that of its deletion', async () => {
  const room = await newRoom();
  const screen = await watch(room);
  using timeouts = vi.spyOn(globalThis, 'setTimeout');
  await room.join('Ada');
  expect(timeouts).toHaveBeenCalledTimes(1);
  await new Promise((resolve) =>
    screen.socket.addEventListener(
      'message',
      ({ data }) => void (data.includes('Ada') && resolve()),
    ),
  );
  timeouts.mockClear();
  await room.read();
  screen.socket.send('ping');
  await new Promise((resolve) => screen.socket.addEventListener('message', resolve));
  expect(screen.news.at(-1)).toBe('pong');
  expect(timeouts).not.toHaveBeenCalled();
  const alarm = await runInDurableObject(objectOf(room.code), (_, { storage }) =>
    storage.getAlarm(),
  );
  expect(alarm - Date.now()).toBeGreaterThanOrEqual(30 * DAY_MS);
});

test('a private room tells each socket only what its token may know', async () => {
  const { room, ada, bo, screen: visitor } = await roomInPlay();
  const [own, other] = [await watch(room, ada), await watch(room, bo)];
  await room.change({ locked: true });
  await eventually(() => visitor.latest('room').room.locked).toBe(true);
  own.send(MOVED);
  await eventually(() => other.latest('progress')?.players).toHaveProperty(ada.id);
  await room.on('DELETE', `/players/${bo.id}`, room.hostToken);
  await eventually(() => other.latest('room').room).toMatchObject({
    you: { role: 'visitor', gone: 'removed' },
    standings: [],
  });
  await eventually(() => own.latest('room').room.standings).toMatchObject([{ name: 'Ada' }]);
  expect(visitor.latest('progress')).toBeUndefined();
  expect(JSON.stringify(visitor.latest('room'))).not.toContain('Ada');
});

test('a pawn is shown between cells and on level 20, but not where difficulties differ', async () => {
  const { room, ada, bo, screen } = await roomInPlay({ showRivals: true });
  const own = await watch(room, ada);
  const at = { x: 70.5, y: 0.87 };
  own.send({ ...MOVED, level: 20, at });
  await eventually(() => screen.latest('progress')?.players[ada.id].at).toEqual(at);
  await room.seat(bo, { difficulty: 'easier' });
  own.send(MOVED);
  await eventually(() => screen.latest('progress').players[ada.id]).toEqual({
    level: 1,
    along: 0.5,
  });
});

test("a socket's own close is answered", async () => {
  const screen = await watch(await newRoom());
  screen.socket.close(1000);
  await eventually(() => screen.closeCode).toBe(1000);
});
