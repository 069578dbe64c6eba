import type { Round } from '#engine/room/round.ts';
import { Problem } from '../shared/problem.ts';
import type { PlayerRow, RoomRow, RoomStore } from './store.ts';

/** One call on a room that exists. No call waits for anything, so no two can overlap. */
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

function isHost({ room, tokenHash }: RoomCall): boolean {
  return tokenHash === room.hostTokenHash;
}

export function isMember(call: RoomCall): boolean {
  return isHost(call) || call.store.playerWith(call.tokenHash) !== undefined;
}

function refuseToken({ tokenHash }: RoomCall, whose: string): never {
  throw tokenHash === undefined
    ? new Problem('missing_token', `Send ${whose} token as "Authorization: Bearer {token}".`)
    : new Problem('wrong_token', `This call needs ${whose} token, and this is another.`);
}

export function requireHost(call: RoomCall): void {
  if (!isHost(call)) refuseToken(call, "the host's");
}

export function requireHostOr(call: RoomCall, player: PlayerRow): void {
  if (!isHost(call) && call.tokenHash !== player.tokenHash)
    refuseToken(call, "the host's or that player's");
}

export function requirePlayer(call: RoomCall): PlayerRow {
  return call.store.playerWith(call.tokenHash) ?? refuseToken(call, "a player's");
}

export function requireRound({ store }: RoomCall, number: number): Round {
  const round = store.round(number);
  if (round) return round;
  throw new Problem('round_not_started', `The host has not started round ${number}.`);
}
