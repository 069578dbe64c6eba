/** The Worker's side of a room: finding its object, making one, and seeing that it goes. */
import { codeFrom, readCode } from '#engine/room/code.ts';
import { TOKEN_PROTOCOL } from '#engine/room/live.ts';
import { DEFAULT_SETTINGS, KEPT_DAYS } from '#engine/room/settings.ts';
import { spendBudget, type Budget } from '../budgets/service.ts';
import type { Database } from '../db/database.ts';
import { DAY_MS } from '../shared/calendar.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret, roomCodeBytesOf, screenTokenOf, tokenHashOf } from '../shared/secrets.ts';
import { roomNotFound } from './access.ts';
import {
  CALLER_HEADER,
  REVISION,
  type AnswerOf,
  type Caller,
  type CallName,
  type InputOf,
  type Reply,
} from './calls.ts';
import type {
  CreatedRoomBody,
  CreateRoomRequest,
  JoinedBody,
  JoinRequest,
  ScreenBody,
} from './contract.ts';
import { withChanges } from './hosting.ts';
import type { Room } from './room.ts';
import { readRoster } from './roster.ts';
import { MAX_SOCKETS } from './sockets.ts';

type RoomEnv = Pick<Env, 'ROOMS' | 'ROOM_REGISTER' | 'ROOMS_JURISDICTION'>;
/** A stub's own type has no room for an answer that is `unknown`. */
type Stub = Pick<Room, 'vacancy' | 'tryLinks' | 'create' | 'answer' | 'inspect' | 'fetch'>;

/** A caller at a room's door. */
export interface Visit {
  env: RoomEnv;
  /** As it was typed. */
  code: string;
  token: string | undefined;
  /** For an address that has guessed at codes: only a member's token shows that the room exists. */
  isSuspect: boolean;
}

/** A room of revision 1 lacks these calls, and would ignore or publish these fields. */
const NEW_CALLS = [
  'moveDeadline',
  'changePlayer',
  'openScreen',
  'givePass',
  'leave',
  'reportRound',
];
const NEW_FIELDS = [
  'title',
  'scoring',
  'teams',
  'goal',
  'marks',
  'mazes',
  'roster',
  'seat',
  'pass',
];
const UPDATE_RETRY_SECONDS = 10;
/** With the register's calls, this stays far below what one invocation may make. */
const SWEPT_AT_ONCE = 100;

function objectAt({ ROOMS }: RoomEnv, code: string, jurisdiction: string | undefined): Stub {
  const rooms = jurisdiction
    ? ROOMS.jurisdiction(jurisdiction as DurableObjectJurisdiction)
    : ROOMS;
  return rooms.getByName(code);
}

/** Where a room may be: first where new ones are made, and then where they were before that. */
function objectsFor(env: RoomEnv, code: string): Stub[] {
  const places = env.ROOMS_JURISDICTION ? [env.ROOMS_JURISDICTION, undefined] : [undefined];
  return places.map((jurisdiction) => objectAt(env, code, jurisdiction));
}

const registerOf = (env: RoomEnv): ReturnType<Env['ROOM_REGISTER']['getByName']> =>
  env.ROOM_REGISTER.getByName('rooms');

const hasNewFields = (input: unknown): boolean =>
  input instanceof Object && NEW_FIELDS.some((field) => field in input);

/** A deploy reaches a running object up to five minutes late. Until then only new things wait. */
function requireRevision({ revision }: { revision?: number }): void {
  if (revision === REVISION) return;
  const detail = 'The site has just been updated, and this room will be within five minutes.';
  throw new Problem('room_updating', detail).retryAfter(UPDATE_RETRY_SECONDS);
}

function answerOf<Answer>(reply: Reply<Answer>): Answer {
  if ('answer' in reply) return reply.answer;
  const { code, message, members } = reply.problem;
  throw new Problem(code, message, members);
}

/** The code comes from the host's token, so a repeated call finds its room. */
export async function createRoom(
  env: RoomEnv,
  db: Database,
  request: CreateRoomRequest,
  budget: Budget,
  address: string,
): Promise<CreatedRoomBody> {
  const { hostToken = randomSecret(), roster, ...wishes } = request;
  const fields = {
    settings: withChanges(DEFAULT_SETTINGS, wishes),
    hostTokenHash: await tokenHashOf(hostToken),
    ...(roster && { roster: readRoster(roster) }),
    ...(wishes.mazes && { mazes: wishes.mazes }),
  };
  for (let attempt = 0; ; attempt++) {
    const code = codeFrom(await roomCodeBytesOf(hostToken, attempt));
    const objects = objectsFor(env, code);
    const vacancies = await Promise.all(objects.map((object) => object.vacancy()));
    let owner = vacancies.find((vacancy) => vacancy.owner)?.owner;
    if (!owner) {
      if (hasNewFields(request)) requireRevision(vacancies[0]);
      if (wishes.mazes) answerOf(await objects[0].tryLinks(wishes.mazes));
      await spendBudget(db, budget, address, Date.now(), vacancies[0].ticket);
      const dueAt = Date.now() + (KEPT_DAYS + 1) * DAY_MS;
      await registerOf(env).add({ code, jurisdiction: env.ROOMS_JURISDICTION, dueAt });
      const made = await objects[0].create({ code, ...fields });
      owner = typeof made === 'object' ? answerOf(made) : made;
    }
    if (owner === fields.hostTokenHash) return { code, hostToken };
  }
}

async function doorOf(visit: Visit): Promise<{ objects: Stub[]; caller: Caller }> {
  const { env, token, isSuspect } = visit;
  const code = readCode(visit.code);
  if (!code || (isSuspect && !token)) throw roomNotFound();
  const caller = { tokenHash: token && (await tokenHashOf(token)), mustBeMember: isSuspect };
  return { objects: objectsFor(env, code), caller };
}

export async function callRoom<Name extends CallName>(
  visit: Visit,
  name: Name,
  input: InputOf<Name>,
): Promise<AnswerOf<Name>> {
  const { objects, caller } = await doorOf(visit);
  for (const room of objects) {
    if (NEW_CALLS.includes(name) || hasNewFields(input)) {
      const vacancy = await room.vacancy();
      if (!vacancy.owner) continue;
      requireRevision(vacancy);
    }
    const reply = (await room.answer(name, caller, input)) as Reply<AnswerOf<Name>>;
    if ('answer' in reply || reply.problem.code !== 'room_not_found') return answerOf(reply);
  }
  throw roomNotFound();
}

export async function joinRoom(
  visit: Visit,
  { token = randomSecret(), ...wish }: JoinRequest,
): Promise<JoinedBody> {
  const player = await callRoom(visit, 'join', { ...wish, tokenHash: await tokenHashOf(token) });
  return { ...player, token };
}

export async function openScreen(visit: Visit): Promise<ScreenBody> {
  const token = await screenTokenOf(visit.token ?? '');
  await callRoom(visit, 'openScreen', await tokenHashOf(token));
  return { token };
}

/** Gives the answer that opens a WebSocket. */
export async function watchRoom(visit: Visit, request: Request): Promise<Response> {
  if (request.headers.get('Upgrade')?.toLowerCase() !== 'websocket') {
    throw new Problem('upgrade_required', 'Open this address as a WebSocket.');
  }
  const offered = request.headers.get('Sec-WebSocket-Protocol')?.split(/ *, */) ?? [];
  const offersToken = offered[0] === TOKEN_PROTOCOL;
  const { objects, caller } = await doorOf(offersToken ? { ...visit, token: offered[1] } : visit);
  const headers = { Upgrade: 'websocket', [CALLER_HEADER]: JSON.stringify(caller) };
  for (const room of objects) {
    const { webSocket, status } = await room.fetch(new Request(request.url, { headers }));
    if (status === 404) continue;
    if (!webSocket) {
      throw new Problem('room_full', `A room has at most ${MAX_SOCKETS} sockets. Poll it instead.`);
    }
    const accepted = offersToken ? { 'Sec-WebSocket-Protocol': TOKEN_PROTOCOL } : undefined;
    return new Response(null, { status, webSocket, headers: accepted });
  }
  throw roomNotFound();
}

/** Deletes any expired room that its own alarm has not. Gives how many rooms it looked at. */
export async function sweepRooms(env: RoomEnv, now: number): Promise<number> {
  const register = registerOf(env);
  const entries = await register.due(now, SWEPT_AT_ONCE);
  // One room that fails must not keep the others. It stays due.
  const outcomes = await Promise.allSettled(
    entries.map(async (entry) => {
      const expiry = await objectAt(env, entry.code, entry.jurisdiction).inspect();
      await register.postpone(entry, expiry && expiry + DAY_MS);
    }),
  );
  return outcomes.filter(({ status }) => status === 'fulfilled').length;
}
