/** The calls that a room's object takes from the Worker, by name. */
import type { Problem } from '../shared/problem.ts';
import { requireHost, type RoomCall } from './access.ts';
import type { RoomBody } from './contract.ts';
import { changeRoom, endRound, startRound } from './hosting.ts';
import { join, removePlayer } from './membership.ts';
import { finishLevel, readAttempt, startLevel } from './play.ts';
import { readRoom, reviewRound, standingsTable } from './views.ts';

function thenRead<Input>(change: (call: RoomCall, input: Input) => void) {
  return (call: RoomCall, input: Input): RoomBody => {
    change(call, input);
    return readRoom(call);
  };
}

export const CALLS = {
  readRoom,
  changeRoom: thenRead(changeRoom),
  startRound: thenRead(startRound),
  endRound: thenRead(endRound),
  /** The object does the rest. */
  deleteRoom: requireHost,
  join,
  removePlayer,
  startLevel,
  finishLevel,
  readAttempt,
  reviewRound,
  standingsTable,
};

export type CallName = keyof typeof CALLS;
export type InputOf<Name extends CallName> = Parameters<(typeof CALLS)[Name]>[1];
export type AnswerOf<Name extends CallName> = ReturnType<(typeof CALLS)[Name]>;

/** A problem travels as data, because an error loses its class on the way out of the object. */
export type Reply<Answer = unknown> =
  { answer: Answer } | { problem: Pick<Problem, 'code' | 'message' | 'members'> };

export interface Caller {
  tokenHash: string | undefined;
  /** If so, the room is not found unless the token is the host's or a player's. */
  mustBeMember: boolean;
}
