/** A player's calls on the levels of a round. */
import { levelInTurn, resultOf } from '#engine/play/attempt.ts';
import type { LevelResult } from '#engine/play/result.ts';
import { hasFinished, stateOf, type Round, type RoundAttempt } from '#engine/room/round.ts';
import { finishOpenLevel, requireTurn, startedLevel } from '../levels/service.ts';
import type { FinishRequest, StartedBody } from '../runs/contract.ts';
import { Problem } from '../shared/problem.ts';
import { requirePlayer, requireRound, type RoomCall } from './access.ts';
import type { AttemptBody } from './contract.ts';

interface LevelOfRound {
  r: number;
  n: number;
}

function ownProgress(
  call: RoomCall,
  number: number,
): { id: string; round: Round; progress: RoundAttempt } {
  const { id } = requirePlayer(call);
  const round = requireRound(call, number);
  return { id, round, progress: call.store.progress(round, id) };
}

function requirePlayable(round: Round, progress: RoundAttempt, level: number, now: number): void {
  const state = stateOf(round, now);
  if (state === 'finished') throw new Problem('round_finished', `Round ${round.number} is over.`);
  if (state === 'countdown') {
    throw new Problem(
      'round_not_started',
      `Round ${round.number} starts in ${round.startsAt - now} ms.`,
    );
  }
  const { fromLevel, toLevel } = round.settings;
  if (level < fromLevel || level > toLevel) {
    const detail = `This round has levels ${fromLevel} to ${toLevel}, and no level ${level}.`;
    throw new Problem('level_out_of_order', detail);
  }
  requireTurn(progress, level);
}

export function startLevel(call: RoomCall, { r, n }: LevelOfRound): StartedBody {
  const { store, now } = call;
  const { id, round, progress } = ownProgress(call, r);
  requirePlayable(round, progress, n, now);
  const openLevel = progress.openLevel ?? {
    seed: round.seeds[n - round.settings.fromLevel],
    startedAt: now,
  };
  if (!progress.openLevel) store.saveProgress(round, id, { ...progress, openLevel });
  return { ...startedLevel(n, openLevel, now), ranked: false };
}

export function finishLevel(
  call: RoomCall,
  { r, n, ...request }: LevelOfRound & FinishRequest,
): LevelResult {
  const { store, now } = call;
  const { id, round, progress } = ownProgress(call, r);
  // Even after the round: the first call may be the one that ended it.
  const firstAnswer = resultOf(progress, n);
  if (firstAnswer) return firstAnswer;
  requirePlayable(round, progress, n, now);
  const finished = finishOpenLevel(progress, request, now);
  store.saveProgress(round, id, { ...finished, scoredAt: now });
  return finished.results[progress.results.length];
}

export function readAttempt(call: RoomCall, number: number): AttemptBody {
  const { round, progress } = ownProgress(call, number);
  const isOver = hasFinished(round.settings, progress) || stateOf(round, call.now) === 'finished';
  return {
    level: Math.min(levelInTurn(progress), round.settings.toLevel),
    state: isOver ? 'finished' : progress.openLevel ? 'playing' : 'between-levels',
    results: [...progress.results],
  };
}
