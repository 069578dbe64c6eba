/** What `start` and `finish` answer and refuse, in a ranked run and in a room alike. */
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { levelRules } from '#engine/tiles/levels.ts';
import { checkRoute, type RouteFault } from '#engine/tiles/moves.ts';
import {
  abandonOpenLevel,
  closeLevel,
  elapsedOn,
  levelInTurn,
  resultOf,
  type OpenLevel,
  type Attempt,
} from '#engine/play/attempt.ts';
import { toSchemaObject } from '#engine/tiles/schema-object.ts';
import type { FinishRequest, StartedBody } from '../runs/contract.ts';
import { Problem } from '../shared/problem.ts';
import { MAX_MOVES } from '../shared/vocabulary.ts';

/** Refuses unless `level` is the one that is open or comes next. */
export function requireTurn(progress: Attempt, level: number): void {
  if (resultOf(progress, level)) {
    throw new Problem('level_finished', `Level ${level} is finished and can't be started again.`);
  }
  if (level !== levelInTurn(progress)) {
    const detail = `Levels go in order: this run is at level ${levelInTurn(progress)}, not ${level}.`;
    throw new Problem('level_out_of_order', detail);
  }
}

/** The level without its seed and solution, which stay secret until it is finished. */
export function startedLevel(
  level: number,
  open: OpenLevel,
  now: number,
): Omit<StartedBody, 'ranked'> {
  return {
    level,
    schema: toSchemaObject(generateLevel(level, open.seed), { level }),
    allowedMs: levelRules(level).allowedMs,
    elapsedMs: elapsedOn(open, now),
  };
}

export function finishOpenLevel<P extends Attempt>(
  progress: P,
  { moves, giveUp }: FinishRequest,
  now: number,
): P {
  const level = levelInTurn(progress);
  if (!progress.openLevel) {
    throw new Problem('level_not_started', `Start level ${level} before finishing it.`);
  }
  if ((moves !== undefined) === Boolean(giveUp)) {
    throw new Problem('invalid_body', 'Send either {"moves": "..."} or {"giveUp": true}.');
  }
  if (moves === undefined) return abandonOpenLevel(progress, now);
  if (moves.length > MAX_MOVES) {
    const detail = `A level takes at most ${MAX_MOVES} moves, and these are ${moves.length}.`;
    throw new Problem('too_many_moves', detail, { index: MAX_MOVES });
  }
  const { seed } = progress.openLevel;
  const schema = generateLevel(level, seed);
  const fault = checkRoute(schema, moves);
  if (fault) throw illegalMoves(fault);
  const elapsedMs = elapsedOn(progress.openLevel, now);
  return closeLevel(progress, schema, { level, seed, outcome: 'solved', moves, elapsedMs });
}

function illegalMoves({ reason, index, at }: RouteFault): Problem {
  const position = `x ${at.x}, y ${at.y}`;
  const detail = {
    unknown_move: `The move at index ${index} is not one of U, D, L and R.`,
    through_wall: `The move at index ${index} goes from ${position} into a wall.`,
    past_door: `The move at index ${index} comes after the door at ${position}.`,
    short_of_door: `The moves stop at index ${index}, on ${position}, short of a door.`,
  }[reason];
  return new Problem('illegal_moves', detail, { index, reason });
}
