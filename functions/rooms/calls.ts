/**
 * The calls that a room's object takes from the Worker, by name. For some minutes after a deploy
 * the two can be of different releases, so a name keeps its meaning for good.
 */
import type { Problem } from '../shared/problem.ts';
import { requireHost, type RoomCall } from './access.ts';
import type { RoomBody } from './contract.ts';
import { changeRoom, endRound, moveDeadline, openScreen, startRound } from './hosting.ts';
import { givePass, join, leave, removePlayer } from './membership.ts';
import { finishLevel, readAttempt, startLevel } from './play.ts';
import { reportRound, reviewRound, standingsTable } from './review.ts';
import { changePlayer } from './roster.ts';
import { readRoom } from './views.ts';

/** Rises with each release whose Worker asks for something that an older room can't do. */
export const REVISION = 2;

function thenRead<Input>(change: (call: RoomCall, input: Input) => void | Promise<void>) {
  return async (call: RoomCall, input: Input): Promise<RoomBody> => {
    await change(call, input);
    return readRoom(call);
  };
}

export const CALLS = {
  readRoom,
  changeRoom: thenRead(changeRoom),
  startRound: thenRead(startRound),
  endRound: thenRead(endRound),
  moveDeadline: thenRead(moveDeadline),
  changePlayer: thenRead(changePlayer),
  /** The object does the rest. */
  deleteRoom: requireHost,
  openScreen,
  join,
  givePass,
  leave,
  removePlayer,
  startLevel,
  finishLevel,
  readAttempt,
  reviewRound,
  reportRound,
  standingsTable,
};

export type CallName = keyof typeof CALLS;
export type InputOf<Name extends CallName> = Parameters<(typeof CALLS)[Name]>[1];
export type AnswerOf<Name extends CallName> = Awaited<ReturnType<(typeof CALLS)[Name]>>;

/** A problem travels as data, because an error loses its class on the way out of the object. */
export type Reply<Answer = unknown> =
  { answer: Answer } | { problem: Pick<Problem, 'code' | 'message' | 'members'> };

export interface Caller {
  tokenHash: string | undefined;
  /** If so, the room is not found unless it knows the token. */
  mustBeMember: boolean;
}

/** A socket is opened by a request, which carries its `Caller` as JSON under this header. */
export const CALLER_HEADER = 'Room-Caller';
