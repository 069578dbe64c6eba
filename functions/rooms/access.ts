/** Who is calling, and what they may do. */
import type { Round } from '#engine/room/round.ts';
import type { RoomSettings } from '#engine/room/settings.ts';
import { Problem } from '../shared/problem.ts';
import type { Viewer } from './contract.ts';
import type { RoomRow, RoomStore, Seat } from './store.ts';

/** One call on a room that exists. No two overlap. */
export interface RoomCall {
  store: RoomStore;
  room: RoomRow;
  /** Of the caller's bearer token, if there is one. */
  tokenHash: string | undefined;
  now: number;
}

export function roomNotFound(): Problem {
  return new Problem('room_not_found', 'No room has this code. It may have been deleted.');
}

export function viewerOf({ store, room, tokenHash }: Omit<RoomCall, 'now'>): Viewer {
  if (!tokenHash) return { role: 'visitor' };
  if (tokenHash === room.hostTokenHash) return { role: 'host' };
  if (tokenHash === room.screenTokenHash) return { role: 'screen' };
  const player = store.playerWith(tokenHash);
  if (player) return { role: 'player', id: player.id };
  const departure = store.departures.findLast((one) => one.tokenHash === tokenHash);
  return { role: 'visitor', gone: departure?.reason };
}

/** Whether the room has ever known the token. */
export function isKnown(call: RoomCall): boolean {
  const { role, gone } = viewerOf(call);
  return role !== 'visitor' || gone !== undefined;
}

export function hasPrivateMarks({ pace, scoring }: RoomSettings): boolean {
  return pace === 'anytime' || scoring === 'care';
}

/** Whether names and marks are kept from visitors. */
export function isPrivate({ store, room }: Pick<RoomCall, 'store' | 'room'>): boolean {
  const settings = [room, ...store.rounds].map((row) => row.settings);
  return room.locked || Boolean(room.hadRoster) || settings.some(hasPrivateMarks);
}

const GONE = {
  removed: 'The host has removed this player from the room.',
  erased: 'This player has erased themselves from the room.',
  moved: 'This seat has moved to another device.',
};

export function refuseToken(call: RoomCall, whose: string): never {
  if (call.tokenHash === undefined) {
    throw new Problem('missing_token', `Send ${whose} token as "Authorization: Bearer {token}".`);
  }
  const { gone } = viewerOf(call);
  throw gone
    ? new Problem('wrong_token', GONE[gone], { reason: gone })
    : new Problem('wrong_token', `This call needs ${whose} token, and this is another.`);
}

export function requireHost(call: RoomCall): void {
  if (call.tokenHash !== call.room.hostTokenHash) refuseToken(call, "the host's");
}

export function requireSeat({ store }: RoomCall, id: string): Seat {
  const seat = store.seats.find((one) => one.id === id);
  if (seat) return seat;
  throw new Problem('player_not_found', 'No player in this room has this id.');
}

/** The seat, for the host or for the player who has it. */
export function requireOwnSeat(call: RoomCall, id: string): Seat {
  const seat = requireSeat(call, id);
  const { role, id: own } = viewerOf(call);
  return role === 'host' || own === id ? seat : refuseToken(call, "the host's or that player's");
}

export function requirePlayer(call: RoomCall): Seat {
  return call.store.playerWith(call.tokenHash) ?? refuseToken(call, "a player's");
}

export function requireRound({ store }: RoomCall, number: number): Round {
  const round = store.round(number);
  if (round) return round;
  throw new Problem('round_not_started', `The host has not started round ${number}.`);
}
