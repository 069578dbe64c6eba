/** What the host decides: the settings, and when rounds start and end. */
import { isUnderWay, roundTimes, stateOf } from '#engine/room/round.ts';
import { levelsOf, type RoomSettings } from '#engine/room/settings.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret } from '../shared/secrets.ts';
import { requireHost, requireRound, type RoomCall } from './access.ts';
import type { ChangeRoomRequest } from './contract.ts';
import type { RoomRow, RoomStore } from './store.ts';
import { latestStandings } from './views.ts';

export type NewRoom = Pick<RoomRow, 'code' | 'hostTokenHash' | 'settings'>;

export function withChanges(settings: RoomSettings, changes: Partial<RoomSettings>): RoomSettings {
  const changed = { ...settings, ...changes };
  if (changed.fromLevel <= changed.toLevel) return changed;
  const detail = `toLevel must be at least fromLevel, and they would be ${changed.toLevel} and ${changed.fromLevel}.`;
  throw new Problem('invalid_body', detail);
}

export function setUpRoom(store: RoomStore, fields: NewRoom, now: number): void {
  const room = { ...fields, locked: false, rounds: 0, usedAt: now };
  store.saveRoom(room);
  // Nobody waits for anybody at this pace, so the code works as soon as it is handed out.
  if (room.settings.pace === 'anytime')
    startRound({ store, room, tokenHash: room.hostTokenHash, now }, 1);
}

export function changeRoom(
  call: RoomCall,
  { locked = call.room.locked, ...changes }: ChangeRoomRequest,
): void {
  requireHost(call);
  call.store.saveRoom({ ...call.room, locked, settings: withChanges(call.room.settings, changes) });
}

export function startRound(call: RoomCall, number: number): void {
  requireHost(call);
  const { store, room, now } = call;
  if (number <= room.rounds) return;
  if (number > room.rounds + 1) {
    const detail = `Rounds go in order: the next is ${room.rounds + 1}, not ${number}.`;
    throw new Problem('round_out_of_order', detail);
  }
  if (isUnderWay(stateOf(store.latestRound, now))) {
    throw new Problem('round_not_finished', `End round ${room.rounds} before starting another.`);
  }
  const { settings } = room;
  const carried = Object.fromEntries(latestStandings(call).map(({ id, total }) => [id, total]));
  const seeds = levelsOf(settings).map(randomSecret);
  store.saveRound({ number, settings, seeds, carried, ...roundTimes(settings, now) });
  store.saveRoom({ ...room, rounds: number });
}

export function endRound(call: RoomCall, number: number): void {
  requireHost(call);
  const round = requireRound(call, number);
  if (call.now < round.endsAt) call.store.saveRound({ ...round, endsAt: call.now });
}
