/** A full room in motion, what a lesson is billed, and that an idle room sleeps. It reads /proc, so it needs Linux. */
import { globSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { News } from '#functions/rooms/contract.ts';
import { HEARTBEAT, progressEveryMs } from '#engine/room/live.ts';
import { COUNTDOWN_MS } from '#engine/room/round.ts';
import { DIFFICULTIES } from '#engine/room/settings.ts';
import { median, printTable, quantile } from '../measure.ts';
import { openRoom, type BenchPlayer, type BenchRoom } from '../room.ts';
import { startWorker, type BenchWorker } from '../worker.ts';

const SIZES = [25, 50, 100];
/** Every player moves for this long, and finishes a level at some moment of it. */
const RACE_MS = 6000;
const MAZES = [
  '?level=3',
  '?tiling=hexagon&level=6',
  '?world=vault&stage=3',
  '?tiling=polar&level=8',
  '?tiling=square&level=8&weave=60',
];
const LESSON = { players: 30, rounds: 2, movingMs: 600_000, restingMs: 300_000 };
const FREE_REQUESTS_A_DAY = 100_000;
/** workerd drops an object after ten idle seconds, unless it has a timer. */
const IDLE_MS = 16_000;
const SETTLE_MS = 1000;
const MS_PER_TICK = 10;

/** Of the workerd processes that this one started: the Worker, the room and the local proxy. */
function workerdCpuMs(): number {
  const ids = globSync('/proc/self/task/*/children').flatMap(
    (file) => readFileSync(file, 'utf8').match(/\d+/g) ?? [],
  );
  const stats = ids.map((id) => readFileSync(`/proc/${id}/stat`, 'utf8').split(' '));
  const ticks = stats
    .filter(([, name]) => name === '(workerd)')
    .flatMap((fields) => fields.slice(13, 15));
  return MS_PER_TICK * ticks.reduce((sum, count) => sum + Number(count), 0);
}

/** The players are spread over the mazes. */
const levelFor = (index: number): number => 1 + (index % MAZES.length);

/** Notes, for each player, when the last socket heard that they had finished their level. */
function listen({ players }: BenchRoom): { deliveries: number; heardByAllAt: Map<string, number> } {
  const log = { deliveries: 0, heardByAllAt: new Map<string, number>() };
  const levels = new Map(players.map(({ id }, index) => [id, levelFor(index)]));
  const hearers = new Map(players.map(({ id }) => [id, new Set<WebSocket>()]));
  for (const { socket } of players) {
    socket.onmessage = ({ data }) => {
      log.deliveries++;
      const news = JSON.parse(data as string) as News;
      for (const { id, level, finished } of news.type === 'room' ? news.room.standings : []) {
        const isThrough = finished || level > (levels.get(id) ?? Infinity);
        const isHeardByAll = isThrough && hearers.get(id)?.add(socket).size === players.length;
        if (isHeardByAll && !log.heardByAllAt.has(id)) log.heardByAllAt.set(id, performance.now());
      }
    };
  }
  return log;
}

async function move({ socket }: BenchPlayer, offsetMs: number, everyMs: number): Promise<void> {
  const moments = Array.from(
    { length: Math.ceil((RACE_MS - offsetMs) / everyMs) },
    (_, count) => offsetMs + count * everyMs,
  );
  await Promise.all(
    moments.map(async (ms) => {
      await sleep(ms);
      socket.send(JSON.stringify({ type: 'progress', level: 1, along: ms / RACE_MS }));
    }),
  );
}

async function race(worker: BenchWorker, size: number): Promise<Record<string, number>> {
  using room = await openRoom(worker, size, { mazes: MAZES, teams: 4 });
  for (const [index, player] of room.players.entries())
    await room.setDifficulty(player, DIFFICULTIES[index % DIFFICULTIES.length]);
  await room.startRound(1);
  await sleep(COUNTDOWN_MS);
  const routes = await Promise.all(
    room.players.map(async (player, index) => {
      for (let level = 1; level < levelFor(index); level++)
        await room.finishLevel(player, 1, level, await room.startLevel(player, 1, level));
      return room.startLevel(player, 1, levelFor(index));
    }),
  );
  await sleep(SETTLE_MS);
  const everyMs = progressEveryMs(size);
  const log = listen(room);
  const [before, cpuBefore] = [await room.meter(), workerdCpuMs()];
  const finishes = await Promise.all(
    room.players.map(async (player, index) => {
      const moving = move(player, (index / size) * everyMs, everyMs);
      await sleep((index / size) * RACE_MS);
      const sentAt = performance.now();
      await room.finishLevel(player, 1, levelFor(index), routes[index]);
      const answerMs = performance.now() - sentAt;
      await moving;
      return { id: player.id, sentAt, answerMs };
    }),
  );
  await sleep(SETTLE_MS);
  const cpuMs = workerdCpuMs() - cpuBefore;
  const after = await room.meter();
  const received = after.messages + after.requests - before.messages - before.requests;
  const delays = finishes.map(({ id, sentAt }) => (log.heardByAllAt.get(id) ?? Infinity) - sentAt);
  return {
    Players: size,
    'Own answer, median ms': median(finishes.map(({ answerMs }) => answerMs)),
    'At every socket, median ms': median(delays),
    '95th percentile ms': quantile(delays, 0.95),
    'Messages in': received,
    'Messages out': log.deliveries,
    'CPU ms': cpuMs,
    'CPU ms a message in': cpuMs / received,
    'CPU ms a message in or out': cpuMs / (received + log.deliveries),
  };
}

async function lesson(worker: BenchWorker): Promise<void> {
  using room = await openRoom(worker, LESSON.players, { mazes: MAZES });
  for (let round = 1; round <= LESSON.rounds; round++) {
    await room.startRound(round);
    await sleep(COUNTDOWN_MS);
    for (let level = 1; level <= MAZES.length; level++) {
      await Promise.all(
        room.players.map(async (player) =>
          room.finishLevel(player, round, level, await room.startLevel(player, round, level)),
        ),
      );
    }
  }
  const played = await room.meter();
  // Nobody waits a quarter of an hour here, so the messages are worked out from the pages' intervals.
  const { players, movingMs, restingMs } = LESSON;
  const messages =
    players * (1 + movingMs / progressEveryMs(players) + restingMs / HEARTBEAT.afterSilenceMs);
  printTable(`A lesson: ${players} players, ${LESSON.rounds} rounds of five mixed mazes`, [
    {
      Requests: played.requests,
      'Rows written': played.written,
      'Rows read': played.read,
      'Messages, at most': messages,
      'Lessons in a free day, if each message counts': Math.floor(
        FREE_REQUESTS_A_DAY / (played.requests + messages),
      ),
    },
  ]);

  await sleep(IDLE_MS);
  const idle = await room.meter();
  printTable(`The same room, idle for ${IDLE_MS / 1000} s`, [
    {
      'Sockets open': room.players.filter(({ socket }) => socket.readyState === WebSocket.OPEN)
        .length,
      Requests: idle.requests - played.requests,
      'Rows written': idle.written - played.written,
      'Dropped from memory, so it had no timer': idle.wakings > played.wakings ? 'Yes' : 'No',
    },
  ]);
}

export async function run(): Promise<void> {
  await using worker = await startWorker();
  await lesson(worker);
  const rows = [];
  for (const size of SIZES) rows.push(await race(worker, size));
  printTable(
    'One room on mixed mazes and difficulties, everyone moving: from sending a finish',
    rows,
  );
}
