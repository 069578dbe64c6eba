import type {
  ChangeRoomRequest,
  CreatedRoomBody,
  CreateRoomRequest,
  JoinedBody,
  RoomBody,
} from '#functions/rooms/contract.ts';
import type { AttemptBody, ReviewBody } from '#functions/rooms/round-contract.ts';
import type { FinishRequest, StartedBody } from '#functions/runs/contract.ts';
import type { LevelResult } from '#engine/play/result.ts';
import { call, Outage } from './api.ts';

export type { News, SocketMessage } from '#functions/rooms/contract.ts';
export type { AttemptBody, ChangeRoomRequest, ReviewBody, RoomBody };

/** A room, and the host's or a player's token for it. */
export interface RoomKey {
  code: string;
  token: string;
}

/** A player's key to one round. */
export interface RoundKey extends RoomKey {
  round: number;
}

export const socketAddress = (code: string): string =>
  `${location.origin.replace('http', 'ws')}/api/v1/rooms/${code}/live`;

export function createRoom(
  settings: CreateRoomRequest,
  hostToken: string,
): Promise<CreatedRoomBody> {
  return call('POST', '/rooms', undefined, { ...settings, hostToken });
}

/** With a token a member gets through even while someone on their network is guessing codes. */
export function readRoom(code: string, token?: string): Promise<RoomBody> {
  return call('GET', `/rooms/${code}`, token);
}

export function changeRoom(
  { code, token }: RoomKey,
  changes: ChangeRoomRequest,
): Promise<RoomBody> {
  return call('PATCH', `/rooms/${code}`, token, changes);
}

export function deleteRoom({ code, token }: RoomKey): Promise<undefined> {
  return call('DELETE', `/rooms/${code}`, token);
}

export async function readTable({ code, token }: RoomKey): Promise<Blob> {
  const headers = { Authorization: `Bearer ${token}` };
  const address = `/api/v1/rooms/${code}/standings.csv`;
  const response = await fetch(address, { headers }).catch(() => undefined);
  if (!response?.ok) throw new Outage(response);
  return response.blob();
}

export function joinRoom({ code, token }: RoomKey, name?: string): Promise<JoinedBody> {
  return call('POST', `/rooms/${code}/players`, undefined, { token, name });
}

export function removePlayer({ code, token }: RoomKey, id: string): Promise<undefined> {
  return call('DELETE', `/rooms/${code}/players/${id}`, token);
}

export function startRound({ code, token }: RoomKey, round: number): Promise<RoomBody> {
  return call('PUT', `/rooms/${code}/rounds/${round}`, token);
}

export function endRound({ code, token }: RoomKey, round: number): Promise<RoomBody> {
  return call('POST', `/rooms/${code}/rounds/${round}/end`, token);
}

export function reviewRound(code: string, round: number, token?: string): Promise<ReviewBody> {
  return call('GET', `/rooms/${code}/rounds/${round}`, token);
}

export function readAttempt({ code, round, token }: RoundKey): Promise<AttemptBody> {
  return call('GET', `/rooms/${code}/rounds/${round}/attempt`, token);
}

export function startLevel({ code, round, token }: RoundKey, level: number): Promise<StartedBody> {
  return call('POST', `/rooms/${code}/rounds/${round}/levels/${level}/start`, token);
}

export function finishLevel(
  { code, round, token }: RoundKey,
  level: number,
  body: FinishRequest,
): Promise<LevelResult> {
  return call('POST', `/rooms/${code}/rounds/${round}/levels/${level}/finish`, token, body);
}
