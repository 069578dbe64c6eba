/** A full room in motion, what a lesson is billed, and that an idle room sleeps. It reads /proc, so it needs Linux. */
import { globSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { News } from '#functions/rooms/contract.ts';
import { PROGRESS_EVERY_MS } from '#engine/room/live.ts';
import { COUNTDOWN_MS } from '#engine/room/round.ts';
import { DEFAULT_SETTINGS, levelsOf } from '#engine/room/settings.ts';
import { median, printTable, quantile } from '../measure.ts';
import { openRoom, type BenchPlayer, type BenchRoom } from '../room.ts';
import { startWorker, type BenchWorker } from '../worker.ts';

const SIZES = [25, 50, 100];
/** Every player moves for this long, and finishes a level at some moment of it. */
const RACE_MS = 6000;
const LESSON = { players: 30, rounds: 2 };
/** workerd drops an object after ten idle seconds, unless it has a timer. */
const IDLE_MS = 16_000;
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

/** Notes, for each player, when the last socket heard that they had points. */
function listen({ players }: BenchRoom): { deliveries: number; heardByAllAt: Map<string, number> } {
  const log = { deliveries: 0, heardByAllAt: new Map<string, number>() };
  const hearers = new Map(players.map(({ id }) => [id, new Set<WebSocket>()]));
  for (const { socket } of players) {
    socket.onmessage = ({ data }) => {
      log.deliveries++;
      const news = JSON.parse(data as string) as News;
      for (const { id, points } of news.type === 'room' ? news.room.standings : []) {
        const isHeardByAll = points > 0 && hearers.get(id)?.add(socket).size === players.length;
        if (isHeardByAll && !log.heardByAllAt.has(id)) log.heardByAllAt.set(id, performance.now());
      }
    };
  }
  return log;
}

async function move({ socket }: BenchPlayer, offsetMs: number): Promise<void> {
  await sleep(offsetMs);
  for (let ms = 0; ms < RACE_MS; ms += PROGRESS_EVERY_MS) {
    socket.send(JSON.stringify({ type: 'progress', level: 1, along: ms / RACE_MS }));
    await sleep(PROGRESS_EVERY_MS);
  }
}

async function race(worker: BenchWorker, size: number): Promise<Record<string, number>> {
  using room = await openRoom(worker, size);
  await room.startRound(1);
  await sleep(COUNTDOWN_MS);
  const [moves] = await Promise.all(room.players.map((player) => room.startLevel(player, 1, 1)));
  const log = listen(room);
  const [before, cpuBefore] = [await room.meter(), workerdCpuMs()];
  const finishes = await Promise.all(
    room.players.map(async (player, index) => {
      const moving = move(player, (index / size) * PROGRESS_EVERY_MS);
      await sleep((index / size) * RACE_MS);
      const sentAt = performance.now();
      await room.finishLevel(player, 1, 1, moves);
      const answerMs = performance.now() - sentAt;
      await moving;
      return { id: player.id, sentAt, answerMs };
    }),
  );
  await sleep(PROGRESS_EVERY_MS);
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
  using room = await openRoom(worker, LESSON.players);
  for (let round = 1; round <= LESSON.rounds; round++) {
    await room.startRound(round);
    await sleep(COUNTDOWN_MS);
    for (const level of levelsOf(DEFAULT_SETTINGS)) {
      await Promise.all(
        room.players.map(async (player) =>
          room.finishLevel(player, round, level, await room.startLevel(player, round, level)),
        ),
      );
    }
  }
  const played = await room.meter();
  printTable(`A lesson: ${LESSON.players} players, ${LESSON.rounds} rounds of five levels`, [
    { Requests: played.requests, 'Rows written': played.written, 'Rows read': played.read },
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
  printTable('One room, everyone moving: from sending a finish', rows);
}
