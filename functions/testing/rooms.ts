import { runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { parse } from 'csv-parse/browser/esm/sync';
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
    read: async (token = hostToken) => (await on('GET', '', token)).body,
    visit: async () => (await on('GET', '')).body,
    report: async (round = 1) => (await on('GET', `/rounds/${round}/report`, hostToken)).body,
    table: async () =>
      parse((await on('GET', '/standings.csv', hostToken)).body, { columns: true }),
    screenToken: async () => (await on('PUT', '/screen', hostToken)).body.token,
    seat: ({ id }, body) => on('PATCH', `/players/${id}`, hostToken, body),
    knock: (body) => on('POST', '/players', undefined, body),
    change: (body) => on('PATCH', '', hostToken, body),
    start: (round = 1) => on('PUT', `/rounds/${round}`, hostToken),
    end: (round = 1) => on('POST', `/rounds/${round}/end`, hostToken),
    /** Starts a round, and lets its countdown pass. */
    async begin(round = 1) {
      expect((await room.start(round)).status).toBe(200);
      wait(COUNTDOWN_MS);
    },
    /** By name, or with a whole body. */
    async join(name) {
      const { status, body } = await room.knock(name instanceof Object ? name : { name });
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
    attempt: async (round = 1) => (await on('GET', `/rounds/${round}/attempt`, joined.token)).body,
    /** Starts a level, and gives a best route: moves on a schema, and cells in a maze. */
    async route(level, round) {
      const { schema, maze } = (await player.start(level, round)).body;
      return schema ? solve(schema.rows) : cellsThrough(maze);
    },
    /** By a best route. 6,200 ms make 125 points on level 1. */
    async solve(level, ms = 6200, round = 1) {
      const route = await player.route(level, round);
      wait(ms);
      const body = typeof route === 'string' ? { moves: route } : { cells: route };
      return (await player.finish(level, body, round)).body;
    },
  };
  return player;
}

/** A best route, from the documented fields alone: keys open gates, and mud counts for three steps. */
export function cellsThrough({
  passages,
  start,
  doors,
  keys = [],
  gates = [],
  mud = [],
  slips = [],
}) {
  const queue = [{ cells: [start], held: 0, steps: 0 }];
  const seen = new Set();
  for (;;) {
    const { cells, held, steps } = queue.sort((a, b) => b.steps - a.steps).pop();
    const here = cells.at(-1);
    if (doors.includes(here)) return cells;
    if (seen.has(`${here} ${held}`)) continue;
    seen.add(`${here} ${held}`);
    for (const passage of passages.filter((ends) => ends.includes(here))) {
      const next = passage[0] + passage[1] - here;
      const lockOf = (list) =>
        list.filter(({ cell }) => cell === next).map(({ lock }) => 1 << lock)[0];
      if (lockOf(gates) & ~held || slips.some(([from, to]) => from === here && to === next))
        continue;
      const cost = mud.includes(next) ? 3 : 1;
      queue.push({ cells: [...cells, next], held: held | lockOf(keys), steps: steps + cost });
    }
  }
}

/** The same route with one step there and back at its start. */
export const withDetour = (moves) =>
  moves[0] + { U: 'D', D: 'U', L: 'R', R: 'L' }[moves[0]] + moves;

/** Opens a socket, which gathers its `news` and notes its `closeCode`. */
export async function watch({ code }, player, { headers, bindings } = {}) {
  const request = new Request(`${ORIGIN}/api/v1/rooms/${code}/live`, {
    headers: { Upgrade: 'websocket', ...headers },
  });
  const { webSocket: socket } = await api.fetch(request, { ...env, ...bindings });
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
