/** A player's calls on the levels of a round. */
import { elapsedOn } from '#engine/play/attempt.ts';
import { walkOn } from '#engine/play/course.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { movesOn, routeOf, slipsOn } from '#engine/play/route.ts';
import {
  allowedMsOf,
  closeTry,
  cutOff,
  difficultyOn,
  hasFinished,
  nextLevelOf,
  openLevelOf,
  resultOn,
  triesOn,
  type KeptResult,
  type RoundAttempt,
  type RoundMaze,
  type TryEnd,
} from '#engine/room/attempt.ts';
import { allowsMoreTries, mayTryAgain, stateOf, type Round } from '#engine/room/round.ts';
import { judgedMoves } from '../levels/service.ts';
import { Problem } from '../shared/problem.ts';
import { requirePlayer, requireRound, type RoomCall } from './access.ts';
import { mazeOf, provideMaze, walkBody } from './mazes.ts';
import type {
  AttemptBody,
  RoomFinishRequest,
  RoomResultBody,
  RoomStartedBody,
} from './round-contract.ts';
import type { Seat } from './store.ts';

interface LevelOfRound {
  r: number;
  n: number;
}

function ownAttempt(
  call: RoomCall,
  number: number,
): { player: Seat; round: Round; attempt: RoundAttempt } {
  const player = requirePlayer(call);
  const round = requireRound(call, number);
  return { player, round, attempt: call.store.progress(round, player.id) };
}

function requirePlayable(round: Round, attempt: RoundAttempt, level: number, now: number): void {
  const state = stateOf(round, now);
  if (state === 'finished') throw new Problem('round_finished', `Round ${round.number} is over.`);
  if (state === 'countdown') {
    const detail = `Round ${round.number} starts in ${round.startsAt - now} ms.`;
    throw new Problem('round_not_started', detail);
  }
  const { fromLevel, toLevel } = round.settings;
  if (level < fromLevel || level > toLevel) {
    const detail = `This round has levels ${fromLevel} to ${toLevel}, and no level ${level}.`;
    throw new Problem('level_out_of_order', detail);
  }
  const next = nextLevelOf(attempt);
  if (level > next) {
    const detail = `Levels go in order: you are at level ${next}, not ${level}.`;
    throw new Problem('level_out_of_order', detail);
  }
  if (level === next) return;
  if (!allowsMoreTries(round)) {
    throw new Problem('level_finished', `Level ${level} is finished and can't be started again.`);
  }
  if (openLevelOf(attempt) === next) {
    throw new Problem('level_finished', `Finish level ${next} before another try at ${level}.`);
  }
}

/** Starting another level drops a further try that is open, and it is not counted. */
export async function startLevel(call: RoomCall, { r, n }: LevelOfRound): Promise<RoomStartedBody> {
  const { store, now } = call;
  const { player, round, attempt } = ownAttempt(call, r);
  requirePlayable(round, attempt, n, now);
  const difficulty = difficultyOn(attempt, n) ?? player.difficulty ?? 'usual';
  await provideMaze(store, round, n, difficulty);
  const maze = mazeOf(store, round, n, difficulty);
  const openLevel = (openLevelOf(attempt) === n ? attempt.openLevel : null) ?? {
    seed: maze.seed,
    startedAt: now,
    again: resultOn(attempt, n) && n,
    difficulty,
    allowedMs: round.settings.scoring === 'care' ? Infinity : maze.allowedMs,
  };
  if (openLevel !== attempt.openLevel)
    store.saveProgress(round, player.id, { ...attempt, openLevel });
  if (player.hasLeft) store.saveSeat({ ...player, hasLeft: false });
  const allowedMs = allowedMsOf({ ...attempt, openLevel });
  return {
    level: n,
    ...maze.sent,
    weight: maze.weight,
    allowedMs: allowedMs === Infinity ? null : allowedMs,
    elapsedMs: elapsedOn(openLevel, now),
    tries: triesOn(attempt, n),
    ranked: false,
  };
}

export function finishLevel(
  call: RoomCall,
  { r, n, ...request }: LevelOfRound & RoomFinishRequest,
): RoomResultBody {
  const { store, now } = call;
  const { player, round, attempt } = ownAttempt(call, r);
  const latestTry = (of: RoundAttempt): KeptResult | undefined =>
    of.lastTry?.level === n ? of.lastTry : resultOn(of, n);
  const isOpen = openLevelOf(attempt) === n;
  // Even after the round: the first call may be the one that ended it.
  const firstAnswer = isOpen ? undefined : latestTry(attempt);
  if (firstAnswer) return resultBody(call, round, firstAnswer);
  if (isOpen && stateOf(round, now) === 'finished') {
    // The call is refused below, but the slowest pupils' mistakes belong in the report.
    const { puzzle } = mazeOf(store, round, n, difficultyOn(attempt, n));
    const noted = cutOff(
      attempt,
      walkedOn(puzzle, request.walked ?? request.cells ?? request.moves),
    );
    if (noted !== attempt) store.saveProgress(round, player.id, noted);
  }
  requirePlayable(round, attempt, n, now);
  if (!isOpen) throw new Problem('level_not_started', `Start level ${n} before finishing it.`);
  const maze = mazeOf(store, round, n, difficultyOn(attempt, n));
  const closed = closeTry(round.settings, attempt, maze, { ...judge(maze, request), now });
  store.saveProgress(round, player.id, closed);
  return resultBody(call, round, closed.lastTry ?? closed.results[n - closed.fromLevel]);
}

function judge({ puzzle }: RoundMaze, request: RoomFinishRequest): Omit<TryEnd, 'now'> {
  const moves = judgedMoves(request, puzzle);
  if (moves !== undefined) return { isSolved: true, moves };
  return { isSolved: false, moves: walkedOn(puzzle, request.walked) };
}

/** Giving up must not fail, so of the route so far only what can be walked is kept. */
function walkedOn(puzzle: Puzzle, route: RoomFinishRequest['walked'] = ''): string {
  const moves = movesOn(puzzle, route);
  return moves.slice(0, walkOn(puzzle.course, moves).length - 1);
}

function resultBody({ store, now }: RoomCall, round: Round, result: KeptResult): RoomResultBody {
  const { level, outcome, steps, bestSteps, perc, bonus, elapsedMs, points, total } = result;
  const maze = mazeOf(store, round, level, result.difficulty);
  const { puzzle } = maze;
  const isRevealed = !mayTryAgain(round, now);
  return {
    ...{ level, outcome, steps, bestSteps, perc, bonus, elapsedMs, points, total },
    ...walkBody(maze, points > 0 || !puzzle.schema ? result.moves : ''),
    tries: result.tries ?? 1,
    mistakes: puzzle.plan?.slips && slipsOn(puzzle, routeOf(puzzle, result.moves)).length,
    ...(isRevealed && { seed: maze.seed || undefined, solution: routeOf(puzzle, puzzle.solution) }),
  };
}

export function readAttempt(call: RoomCall, number: number): AttemptBody {
  const { round, attempt } = ownAttempt(call, number);
  const isOver = stateOf(round, call.now) === 'finished';
  const open = openLevelOf(attempt);
  const resting = hasFinished(round.settings, attempt) ? 'finished' : 'between-levels';
  return {
    level: open ?? Math.min(nextLevelOf(attempt), round.settings.toLevel),
    state: isOver ? 'finished' : open ? 'playing' : resting,
    results: attempt.results.map((result) => {
      const { sent, weight } = mazeOf(call.store, round, result.level, result.difficulty);
      return { ...resultBody(call, round, result), ...sent, weight };
    }),
    mayTryAgain: mayTryAgain(round, call.now),
    cutOff: isOver ? open : undefined,
  };
}
