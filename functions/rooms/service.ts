/** The Worker's side of a room: finding its object, and making one. */
import { codeFrom, readCode } from '#engine/room/code.ts';
import { DEFAULT_SETTINGS } from '#engine/room/settings.ts';
import { spendBudget, type Budget } from '../budgets/service.ts';
import type { Database } from '../db/database.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret, roomCodeBytesOf, tokenHashOf } from '../shared/secrets.ts';
import { roomNotFound } from './access.ts';
import type { AnswerOf, CallName, InputOf, Reply } from './calls.ts';
import type { CreatedRoomBody, CreateRoomRequest, JoinedBody, JoinRequest } from './contract.ts';
import { withChanges } from './hosting.ts';
import { MAX_SOCKETS } from './sockets.ts';
import type { Room } from './room.ts';

/** A caller at a room's door. */
export interface Visit {
  rooms: Env['ROOMS'];
  /** As it was typed. */
  code: string;
  token: string | undefined;
  /** For an address that has guessed at codes: only a member's token shows that the room exists. */
  isSuspect: boolean;
}

/** The code comes from the host's token, so a repeated call finds its room. */
export async function createRoom(
  rooms: Env['ROOMS'],
  db: Database,
  { hostToken = randomSecret(), ...wishes }: CreateRoomRequest,
  budget: Budget,
  address: string,
): Promise<CreatedRoomBody> {
  const settings = withChanges(DEFAULT_SETTINGS, wishes);
  const hostTokenHash = await tokenHashOf(hostToken);
  for (let attempt = 0; ; attempt++) {
    const code = codeFrom(await roomCodeBytesOf(hostToken, attempt));
    const room = rooms.getByName(code);
    const { owner, ticket } = await room.vacancy();
    if (!owner) await spendBudget(db, budget, address, Date.now(), ticket);
    const isOurs =
      (owner ?? (await room.create({ code, hostTokenHash, settings }))) === hostTokenHash;
    if (isOurs) return { code, hostToken };
  }
}

function objectOf({
  rooms,
  code: typed,
  token,
  isSuspect,
}: Visit): ReturnType<Env['ROOMS']['getByName']> {
  const code = readCode(typed);
  if (!code || (isSuspect && !token)) throw roomNotFound();
  return rooms.getByName(code);
}

export async function callRoom<Name extends CallName>(
  visit: Visit,
  name: Name,
  input: InputOf<Name>,
): Promise<AnswerOf<Name>> {
  const { token, isSuspect } = visit;
  const caller = { tokenHash: token && (await tokenHashOf(token)), mustBeMember: isSuspect };
  // A stub's own type has no room for an answer that is `unknown`.
  const room: Pick<Room, 'answer'> = objectOf(visit);
  const reply = (await room.answer(name, caller, input)) as Reply<AnswerOf<Name>>;
  if ('answer' in reply) return reply.answer;
  const { code, message, members } = reply.problem;
  throw new Problem(code, message, members);
}

export async function joinRoom(
  visit: Visit,
  { name, token = randomSecret() }: JoinRequest,
): Promise<JoinedBody> {
  const player = await callRoom(visit, 'join', { name, tokenHash: await tokenHashOf(token) });
  return { ...player, token };
}

/** Gives the answer that opens a WebSocket. */
export async function watchRoom(visit: Visit, request: Request): Promise<Response> {
  if (request.headers.get('Upgrade')?.toLowerCase() !== 'websocket') {
    throw new Problem('upgrade_required', 'Open this address as a WebSocket.');
  }
  const response = await objectOf({ ...visit, token: undefined }).fetch(request);
  if (response.webSocket) return response;
  if (response.status === 404) throw roomNotFound();
  throw new Problem('room_full', `A room has at most ${MAX_SOCKETS} sockets. Poll it instead.`);
}
