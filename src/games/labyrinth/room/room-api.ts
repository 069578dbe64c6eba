/** The calls of docs/rooms.md. */
import { call, Outage } from '#client/api.ts';
import type * as Room from '#functions/rooms/contract.ts';
import type * as Round from '#functions/rooms/round-contract.ts';

export type {
  ChangePlayerRequest,
  ChangeRoomRequest,
  JoinRequest,
  News,
  RoomBody,
  SeatBody,
  SocketMessage,
} from '#functions/rooms/contract.ts';
export type {
  AttemptBody,
  ReportBody,
  ReviewBody,
  RoomResultBody,
} from '#functions/rooms/round-contract.ts';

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
  settings: Room.CreateRoomRequest,
  hostToken: string,
): Promise<Room.CreatedRoomBody> {
  return call('POST', '/rooms', undefined, { ...settings, hostToken });
}

/** With a token a member gets through even while someone on their network is guessing codes. */
export function readRoom(code: string, token?: string): Promise<Room.RoomBody> {
  return call('GET', `/rooms/${code}`, token);
}

export function changeRoom(
  { code, token }: RoomKey,
  changes: Room.ChangeRoomRequest,
): Promise<Room.RoomBody> {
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

export function joinRoom(
  { code, token }: RoomKey,
  request: Room.JoinRequest,
): Promise<Room.JoinedBody> {
  return call('POST', `/rooms/${code}/players`, undefined, { ...request, token });
}

export function removePlayer({ code, token }: RoomKey, id: string): Promise<undefined> {
  return call('DELETE', `/rooms/${code}/players/${id}`, token);
}

export function startRound({ code, token }: RoomKey, round: number): Promise<Room.RoomBody> {
  return call('PUT', `/rooms/${code}/rounds/${round}`, token);
}

export function endRound({ code, token }: RoomKey, round: number): Promise<Room.RoomBody> {
  return call('POST', `/rooms/${code}/rounds/${round}/end`, token);
}

export function reviewRound(
  code: string,
  round: number,
  token?: string,
): Promise<Round.ReviewBody> {
  return call('GET', `/rooms/${code}/rounds/${round}`, token);
}

export function readAttempt({ code, round, token }: RoundKey): Promise<Round.AttemptBody> {
  return call('GET', `/rooms/${code}/rounds/${round}/attempt`, token);
}

export function startLevel(
  { code, round, token }: RoundKey,
  level: number,
): Promise<Round.RoomStartedBody> {
  return call('POST', `/rooms/${code}/rounds/${round}/levels/${level}/start`, token);
}

export function finishLevel(
  { code, round, token }: RoundKey,
  level: number,
  body: Round.RoomFinishRequest,
): Promise<Round.RoomResultBody> {
  return call('POST', `/rooms/${code}/rounds/${round}/levels/${level}/finish`, token, body);
}

export function changePlayer(
  { code, token }: RoomKey,
  id: string,
  changes: Room.ChangePlayerRequest,
): Promise<Room.RoomBody> {
  return call('PATCH', `/rooms/${code}/players/${id}`, token, changes);
}

export function makePass({ code, token }: RoomKey, id: string): Promise<Room.PassBody> {
  return call('POST', `/rooms/${code}/players/${id}/pass`, token);
}

export function leaveSeat({ code, token }: RoomKey, id: string): Promise<undefined> {
  return call('POST', `/rooms/${code}/players/${id}/leave`, token);
}

export function readScreenToken({ code, token }: RoomKey): Promise<Room.ScreenBody> {
  return call('PUT', `/rooms/${code}/screen`, token);
}

export function moveDeadline(
  { code, round, token }: RoundKey,
  endsAt: string,
): Promise<Room.RoomBody> {
  return call('PATCH', `/rooms/${code}/rounds/${round}`, token, { endsAt });
}

export function readReport({ code, round, token }: RoundKey): Promise<Round.ReportBody> {
  return call('GET', `/rooms/${code}/rounds/${round}/report`, token);
}
