/** How a refereed player moves through a row of levels, in a ranked run or in a room. */
import { generateLevel } from '../tiles/generate/level.ts';
import { levelRules } from '../tiles/levels.ts';
import { levelResult, totalsOf, type LevelEnd, type LevelResult } from './result.ts';
import type { Schema } from '../tiles/schema.ts';

/** How long after a level's allowed time its moves may still arrive. */
export const GRACE_MS = 5000;

export interface OpenLevel {
  readonly seed: string;
  readonly startedAt: number;
}

export interface Attempt {
  /** The level that the row begins with, if that is not 1. */
  readonly fromLevel?: number;
  readonly openLevel: OpenLevel | null;
  readonly results: readonly LevelResult[];
}

/** The open level, or else the one after the last result. */
export function levelInTurn({ fromLevel = 1, results }: Attempt): number {
  return fromLevel + results.length;
}

export function resultOf({ results }: Attempt, level: number): LevelResult | undefined {
  return results.find((result) => result.level === level);
}

/** Never negative, though two of Cloudflare's machines can disagree on the time by a little. */
export function elapsedOn({ startedAt }: OpenLevel, now: number): number {
  return Math.max(0, now - startedAt);
}

/** The first moment at which the open level takes no more moves. */
export function timeoutAt(progress: Attempt): number {
  if (!progress.openLevel) return Infinity;
  return progress.openLevel.startedAt + levelRules(levelInTurn(progress)).allowedMs + GRACE_MS + 1;
}

/** As it stands now: a level that is past its time and grace has timed out by itself. */
export function applyTimeout<P extends Attempt>(progress: P, now: number): P {
  return now >= timeoutAt(progress) ? abandonOpenLevel(progress, now) : progress;
}

/** Ends the open level, if there is one, with no points. */
export function abandonOpenLevel<P extends Attempt>(progress: P, now: number): P {
  if (!progress.openLevel) return progress;
  const { seed } = progress.openLevel;
  const level = levelInTurn(progress);
  const elapsedMs = elapsedOn(progress.openLevel, now);
  const outcome = elapsedMs >= levelRules(level).allowedMs ? 'timeout' : 'gave-up';
  const attempt = { level, seed, outcome, moves: '', elapsedMs } as const;
  return closeLevel(progress, generateLevel(level, seed), attempt);
}

export function closeLevel<P extends Attempt>(progress: P, schema: Schema, attempt: LevelEnd): P {
  const result = levelResult(schema, attempt, totalsOf(progress.results).points);
  return { ...progress, openLevel: null, results: [...progress.results, result] };
}
