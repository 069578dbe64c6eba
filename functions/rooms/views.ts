/** What anyone with the code may read. */
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { resultOf } from '#engine/play/attempt.ts';
import { toSchemaObject } from '#engine/tiles/schema-object.ts';
import { isUnderWay, notBegun, stateOf, type Round } from '#engine/room/round.ts';
import { levelsOf } from '#engine/room/settings.ts';
import { standingsOf, type Standing } from '#engine/room/standings.ts';
import { Problem } from '../shared/problem.ts';
import { requireRound, type RoomCall } from './access.ts';
import type { ReviewBody, RoomBody } from './contract.ts';
import type { RoomStore } from './store.ts';

type Reading = Omit<RoomCall, 'tokenHash'>;

export function latestStandings({ store, room: { settings } }: Reading): Standing[] {
  const round = store.latestRound;
  if (round) return standingsOf(store.entrants(round), round);
  const waiting = store.players.map(({ id, name }) => ({ id, name, progress: notBegun(settings) }));
  return standingsOf(waiting, { settings, carried: {} });
}

export function readRoom({ store, now, room: found }: Reading): RoomBody {
  // As it is now, since the call that asks may just have changed it.
  const room = store.room ?? found;
  const round = store.latestRound;
  const state = stateOf(round, now);
  return {
    code: room.code,
    settings: room.settings,
    locked: room.locked,
    state,
    round: room.rounds,
    roundSettings: round?.settings,
    startsInMs: round && state === 'countdown' ? round.startsAt - now : undefined,
    endsInMs: round && isUnderWay(state) ? round.endsAt - now : undefined,
    standings: latestStandings({ store, room, now }),
  };
}

export function reviewRound(call: RoomCall, number: number): ReviewBody {
  const round = requireRound(call, number);
  if (stateOf(round, call.now) !== 'finished') {
    throw new Problem(
      'round_not_finished',
      `Round ${number} keeps its mazes secret until it is over.`,
    );
  }
  const entrants = call.store.entrants(round);
  const levels = levelsOf(round.settings).map((level, index) => {
    const seed = round.seeds[index];
    const routes = entrants.flatMap(({ id, name, progress }) => {
      const result = resultOf(progress, level);
      if (result?.outcome !== 'solved') return [];
      const { moves, steps, elapsedMs, points } = result;
      return { id, name, moves, steps, elapsedMs, points };
    });
    routes.sort((a, b) => b.points - a.points || a.elapsedMs - b.elapsedMs);
    const schema = toSchemaObject(generateLevel(level, seed), { level, seed, solution: true });
    return { level, schema, routes };
  });
  return { round: number, levels };
}

type Row = Record<string, string | number>;
const LEVEL_FIGURES = { Steps: 'steps', Ms: 'elapsedMs', Points: 'points' } as const;

/** A row for each round and each player who was in the room before it ended. */
export function standingsTable({ store, room }: RoomCall): {
  code: string;
  columns: string[];
  rows: Row[];
} {
  const rounds = Array.from(
    { length: room.rounds },
    (_, index) => store.round(index + 1) ?? [],
  ).flat();
  const levels = new Set(
    rounds.flatMap(({ settings }) => levelsOf(settings)).sort((a, b) => a - b),
  );
  const levelColumns = [...levels].flatMap((level) =>
    Object.keys(LEVEL_FIGURES).map((figure) => `level${level}${figure}`),
  );
  return {
    code: room.code,
    columns: ['round', 'rank', 'name', 'points', 'total', 'elapsedMs', ...levelColumns],
    rows: rounds.flatMap((round) => rowsOf(store, round)),
  };
}

function rowsOf(store: RoomStore, round: Round): Row[] {
  const present = new Set(
    store.players.filter(({ joinedAt }) => joinedAt <= round.endsAt).map(({ id }) => id),
  );
  const entrants = store.entrants(round).filter(({ id }) => present.has(id));
  return standingsOf(entrants, round).map(({ id, rank, name, points, total, elapsedMs }) => {
    const row: Row = { round: round.number, rank, name, points, total, elapsedMs };
    for (const result of store.progress(round, id).results) {
      for (const [figure, field] of Object.entries(LEVEL_FIGURES))
        row[`level${result.level}${figure}`] = result[field];
    }
    return row;
  });
}
