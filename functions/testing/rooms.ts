import { runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { expect } from 'vitest';
import { COUNTDOWN_MS } from '#engine/room/round.ts';
import { solve } from '#tests/support/search.ts';
import api from '../api.ts';
import { call, ORIGIN, wait } from './client.ts';

export const objectOf = (code) => env.ROOMS.getByName(code);

/** All that a room's object has stored. */
export const rowsOf = (code) =>
  runInDurableObject(objectOf(code), (_, { storage }) => Object.fromEntries(storage.kv.list()));

/** Creates a room, and gives its calls. */
export async function newRoom(settings = {}) {
  const created = await call('POST', '/rooms', { body: settings });
  expect(created.status).toBe(201);
  const { code, hostToken } = created.body;
  const on = (method, path, token, body) => call(method, `/rooms/${code}${path}`, { token, body });
  const room = {
    code,
    hostToken,
    on,
    read: async () => (await on('GET', '')).body,
    change: (body) => on('PATCH', '', hostToken, body),
    start: (round = 1) => on('PUT', `/rounds/${round}`, hostToken),
    end: (round = 1) => on('POST', `/rounds/${round}/end`, hostToken),
    /** Starts a round, and lets its countdown pass. */
    async begin(round = 1) {
      expect((await room.start(round)).status).toBe(200);
      wait(COUNTDOWN_MS);
    },
    async join(name) {
      const { status, body } = await on('POST', '/players', undefined, { name });
      expect(status).toBe(201);
      return playerOf(on, body);
    },
  };
  return room;
}

function playerOf(on, joined) {
  const onLevel = (action, level, round, body) =>
    on('POST', `/rounds/${round}/levels/${level}/${action}`, joined.token, body);
  const player = {
    ...joined,
    start: (level, round = 1) => onLevel('start', level, round),
    finish: (level, body, round = 1) => onLevel('finish', level, round, body),
    route: async (level, round) => solve((await player.start(level, round)).body.schema.rows),
    /** By a best route. 6,200 ms make 125 points on level 1. */
    async solve(level, ms = 6200, round = 1) {
      const moves = await player.route(level, round);
      wait(ms);
      return (await player.finish(level, { moves }, round)).body;
    },
  };
  return player;
}

/** Opens a socket, which gathers its `news` and notes its `closeCode`. */
export async function watch({ code }, player) {
  const request = new Request(`${ORIGIN}/api/v1/rooms/${code}/live`, {
    headers: { Upgrade: 'websocket' },
  });
  const { webSocket: socket } = await api.fetch(request, env);
  const watcher = {
    socket,
    news: [],
    send: (message) => socket.send(JSON.stringify(message)),
    latest: (type) => watcher.news.findLast((news) => news.type === type),
  };
  socket.addEventListener(
    'message',
    ({ data }) => void watcher.news.push(data === 'pong' ? data : JSON.parse(data)),
  );
  socket.addEventListener('close', ({ code }) => void (watcher.closeCode = code));
  socket.accept();
  if (player) watcher.send({ type: 'hello', token: player.token });
  return watcher;
}
