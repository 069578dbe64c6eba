/** How a run moves through its levels. All of it is pure: time is an argument. */
import { generateLevel } from '../../src/engine/labyrinth/generate/level.ts';
import { LEVEL_COUNT, levelRules } from '../../src/engine/labyrinth/levels.ts';
import { checkRoute, type RouteFault } from '../../src/engine/labyrinth/moves.ts';
import { levelResult, totalsOf, type Outcome } from '../../src/engine/labyrinth/result.ts';
import type { FinishRequest } from './contract.ts';
import type { Run } from '../db/tables.ts';
import { Problem } from '../shared/problem.ts';
import { GRACE_MS, MAX_MOVES, type RunState } from '../shared/vocabulary.ts';

type OpenLevel = NonNullable<Run['openLevel']>;

export function stateOf(run: Run): RunState {
  if (run.recordedAt !== null) return 'recorded';
  if (run.openLevel) return 'playing';
  return run.results.length === LEVEL_COUNT ? 'finished' : 'between-levels';
}

/** The open or the next level; once the run is over, the last one played. */
export function currentLevel(run: Run): number {
  return run.recordedAt === null
    ? Math.min(run.results.length + 1, LEVEL_COUNT)
    : run.results.length;
}

/** Never negative, though two of Cloudflare's machines can disagree on the time by a little. */
export function elapsedOn({ startedAt }: OpenLevel, now: number): number {
  return Math.max(0, now - startedAt);
}

/** The run as it stands now: a level that is past its time and grace has timed out by itself. */
export function applyTimeout(run: Run, now: number): Run {
  if (!run.openLevel) return run;
  const limitMs = levelRules(currentLevel(run)).allowedMs + GRACE_MS;
  return elapsedOn(run.openLevel, now) > limitMs ? abandonOpenLevel(run, now) : run;
}

/** Ends the open level, if there is one, with no points. */
export function abandonOpenLevel(run: Run, now: number): Run {
  if (!run.openLevel) return run;
  const isOutOfTime = elapsedOn(run.openLevel, now) >= levelRules(currentLevel(run)).allowedMs;
  return closeLevel(run, run.openLevel, isOutOfTime ? 'timeout' : 'gave-up', '', now);
}

/** Refuses unless `level` is the one that the run has open or comes to next. */
export function requireTurn(run: Run, level: number): void {
  if (level <= run.results.length) {
    throw new Problem('level_finished', `Level ${level} is finished and can't be started again.`);
  }
  if (run.recordedAt !== null) {
    throw new Problem('run_recorded', 'This run is recorded and has no more levels to play.');
  }
  if (level !== currentLevel(run)) {
    const detail = `Levels go in order: this run is at level ${currentLevel(run)}, not ${level}.`;
    throw new Problem('level_out_of_order', detail);
  }
}

export function finishOpenLevel(run: Run, { moves, giveUp }: FinishRequest, now: number): Run {
  if (!run.openLevel) {
    throw new Problem('level_not_started', `Start level ${currentLevel(run)} before finishing it.`);
  }
  if ((moves !== undefined) === Boolean(giveUp)) {
    throw new Problem('invalid_body', 'Send either {"moves": "..."} or {"giveUp": true}.');
  }
  if (moves === undefined) return abandonOpenLevel(run, now);
  if (moves.length > MAX_MOVES) {
    const detail = `A level takes at most ${MAX_MOVES} moves, and these are ${moves.length}.`;
    throw new Problem('too_many_moves', detail, { index: MAX_MOVES });
  }
  return closeLevel(run, run.openLevel, 'solved', moves, now);
}

function closeLevel(run: Run, open: OpenLevel, outcome: Outcome, moves: string, now: number): Run {
  const level = currentLevel(run);
  const schema = generateLevel(level, open.seed);
  const fault = outcome === 'solved' && checkRoute(schema, moves);
  if (fault) throw illegalMoves(fault);
  const attempt = { level, seed: open.seed, outcome, moves, elapsedMs: elapsedOn(open, now) };
  const result = levelResult(schema, attempt, totalsOf(run.results).points);
  return { ...run, openLevel: null, results: [...run.results, result] };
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
