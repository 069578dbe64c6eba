/** What `start` and `finish` answer and refuse, in a ranked run and in a room alike. */
import {
  abandonOpenLevel,
  allowedMsOn,
  closeLevel,
  elapsedOn,
  levelInTurn,
  levelPuzzle,
  resultOf,
  type Attempt,
  type OpenLevel,
} from '#engine/play/attempt.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { faultOn, movesOn, type Route, type WalkFault } from '#engine/play/route.ts';
import type { SentMaze } from '#engine/play/sent-maze.ts';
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
  maze: SentMaze = levelPuzzle(level, open.seed).send(),
): Omit<StartedBody, 'ranked'> {
  return { level, ...maze, allowedMs: allowedMsOn(open, level), elapsedMs: elapsedOn(open, now) };
}

export function finishOpenLevel<P extends Attempt>(
  progress: P,
  request: FinishRequest,
  now: number,
  puzzleOf = levelPuzzle,
): P {
  const level = levelInTurn(progress);
  if (!progress.openLevel) {
    throw new Problem('level_not_started', `Start level ${level} before finishing it.`);
  }
  const { seed } = progress.openLevel;
  const puzzle = puzzleOf(level, seed);
  const moves = judgedMoves(request, puzzle);
  if (moves === undefined) return abandonOpenLevel(progress, now, () => puzzle);
  const elapsedMs = elapsedOn(progress.openLevel, now);
  return closeLevel(progress, puzzle, { level, seed, outcome: 'solved', moves, elapsedMs });
}

/** The moves of a route to a door, or nothing if the level is given up. */
export function judgedMoves(
  { moves, cells, giveUp }: FinishRequest,
  puzzle: Puzzle,
): string | undefined {
  const { schema } = puzzle;
  const [route, other] = schema ? [moves, cells] : [cells, moves];
  if ((route !== undefined) === Boolean(giveUp) || other !== undefined) {
    const walk = schema ? '{"moves": "..."}' : '{"cells": [...]}';
    throw new Problem('invalid_body', `Send either ${walk} or {"giveUp": true}.`);
  }
  if (route === undefined) return undefined;
  if (route.length > MAX_MOVES) {
    const detail = `A level takes at most ${MAX_MOVES} moves, and these are ${route.length}.`;
    throw new Problem('too_many_moves', detail, { index: MAX_MOVES });
  }
  const fault = faultOn(puzzle, route);
  if (fault) throw illegalMoves(fault, route);
  return movesOn(puzzle, route);
}

function illegalMoves({ reason, index, at }: WalkFault, route: Route): Problem {
  const [one, all] = typeof route === 'string' ? ['move', 'moves'] : ['cell', 'cells'];
  const position = typeof route === 'string' ? `x ${at.x}, y ${at.y}` : `cell ${route[index - 1]}`;
  const detail = {
    wrong_start: "The cells must begin with the maze's start.",
    unknown_move: `The move at index ${index} is not one of U, D, L and R.`,
    through_wall:
      typeof route === 'string'
        ? `The move at index ${index} goes from ${position} into a wall.`
        : `The cell at index ${index} is not one step on, or lies behind a wall or a locked gate.`,
    past_door: `The ${one} at index ${index} comes after the door at ${position}.`,
    short_of_door: `The ${all} stop at index ${index}, on ${position}, short of a door.`,
  }[reason];
  return new Problem('illegal_moves', detail, { index, reason });
}
