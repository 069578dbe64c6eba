/** What happens to a room with no call: levels time out, rounds start and end, and it expires. */
import { applyTimeout, timeoutAt } from '#engine/play/attempt.ts';
import { expectedEnd, stateOf, type Round } from '#engine/room/round.ts';
import { KEPT_DAYS } from '#engine/room/settings.ts';
import { DAY_MS } from '../shared/calendar.ts';
import type { RoomRow, RoomStore } from './store.ts';

/** Use is noted this coarsely, so that reading a room hardly ever costs a written row. */
export const USE_NOTED_EVERY_MS = DAY_MS / 24;

function endOf(store: RoomStore, round: Round, now: number): number {
  return expectedEnd(
    round,
    store.entrants(round).map(({ progress }) => progress),
    now,
  );
}

/** Stores what has come about by `now`. */
export function catchUp(store: RoomStore, now: number): void {
  const round = store.latestRound;
  if (!round) return;
  const endsAt = endOf(store, round, now);
  if (endsAt <= now && endsAt < round.endsAt) store.saveRound({ ...round, endsAt });
  for (const { id, progress } of store.entrants(round)) {
    // A level that is open when its round ends has no result.
    const settled = applyTimeout(progress, Math.min(now, endsAt));
    if (settled !== progress)
      store.saveProgress(round, id, { ...settled, scoredAt: timeoutAt(progress) });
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
