/** What happens to a room with no call: levels time out, rounds start and end, and it expires. */
import { closeTry, nextLevelOf, timeoutAt } from '#engine/room/attempt.ts';
import { expectedEnd, stateOf, type Round } from '#engine/room/round.ts';
import { KEPT_DAYS } from '#engine/room/settings.ts';
import { DAY_MS } from '../shared/calendar.ts';
import { mazeOf } from './mazes.ts';
import type { RoomRow, RoomStore } from './store.ts';

/** Use is noted this coarsely, so that reading a room hardly ever costs a written row. */
export const USE_NOTED_EVERY_MS = DAY_MS / 24;

/** Nobody waits for a player who has left. */
function endOf(store: RoomStore, round: Round, now: number): number {
  const present = store.players.filter(({ hasLeft }) => !hasLeft);
  const attempts = present.map(({ id }) => store.progress(round, id));
  return expectedEnd(round, attempts, now);
}

/** Stores what has come about by `now`. */
export function catchUp(store: RoomStore, now: number): void {
  const round = store.latestRound;
  if (!round) return;
  const endsAt = endOf(store, round, now);
  if (endsAt <= now && endsAt < round.endsAt) store.saveRound({ ...round, endsAt });
  for (const { id } of store.players) {
    const attempt = store.progress(round, id);
    const at = timeoutAt(attempt);
    // A level that is open when its round ends has no result.
    if (at > Math.min(now, endsAt)) continue;
    const maze = mazeOf(store, round, nextLevelOf(attempt), attempt.openLevel?.difficulty);
    const end = { isSolved: false, moves: '', now: at };
    store.saveProgress(round, id, closeTry(round.settings, attempt, maze, end));
  }
}

/** An open round counts as use, so that the results of a month's homework outlast it. */
export function expiryOf(store: RoomStore, { usedAt }: RoomRow): number {
  const lastUse = Math.max(usedAt + USE_NOTED_EVERY_MS, store.latestRound?.endsAt ?? 0);
  return lastUse + KEPT_DAYS * DAY_MS;
}

/** When the room must next wake by itself. */
export function nextEventAt(store: RoomStore, room: RoomRow, now: number): number {
  const round = store.latestRound;
  const state = stateOf(round, now);
  if (!round || state === 'finished') return expiryOf(store, room);
  return state === 'countdown' ? round.startsAt : endOf(store, round, now);
}
