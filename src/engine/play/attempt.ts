/** How a refereed player moves through a row of levels, in a ranked run or in a room. */
import { GRACE_MS } from './pace.ts';
import { toSchemaObject, type SchemaObject } from '../tiles/schema-object.ts';
import { generateLevel } from '../tiles/generate/level.ts';
import { levelRules } from '../tiles/levels.ts';
import { schemaPuzzle } from '../tiles/puzzle.ts';
import type { Puzzle } from './puzzle.ts';
import { levelResult, totalsOf, type LevelEnd, type LevelResult } from './result.ts';

export interface OpenLevel {
  readonly seed: string;
  readonly startedAt: number;
  /** Absent for one of the ten levels, which has the time of its number. */
  readonly allowedMs?: number;
}

/** The maze at a place in the row. It is asked for only when a level starts or ends. */
export type PuzzleOf = (level: number, seed: string) => Puzzle;

export const levelPuzzle: PuzzleOf = (level, seed) =>
  schemaPuzzle(generateLevel(level, seed), { level });

/** One of the ten as a game holds it, with its seed. */
export function levelSchema(level: number, seed: string): SchemaObject {
  return toSchemaObject(generateLevel(level, seed), { level, seed });
}

export const allowedMsOn = ({ allowedMs }: OpenLevel, level: number): number =>
  allowedMs ?? levelRules(level).allowedMs;

export interface Attempt {
  readonly openLevel: OpenLevel | null;
  readonly results: readonly LevelResult[];
}

/** The open level, or else the one after the last result. */
export function levelInTurn({ results }: Attempt): number {
  return results.length + 1;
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
  const allowedMs = allowedMsOn(progress.openLevel, levelInTurn(progress));
  return progress.openLevel.startedAt + allowedMs + GRACE_MS + 1;
}

/** Ends the open level, if there is one, with no points. */
export function abandonOpenLevel<P extends Attempt>(
  progress: P,
  now: number,
  puzzleOf = levelPuzzle,
): P {
  if (!progress.openLevel) return progress;
  const { seed } = progress.openLevel;
  const level = levelInTurn(progress);
  const elapsedMs = elapsedOn(progress.openLevel, now);
  const outcome = elapsedMs >= allowedMsOn(progress.openLevel, level) ? 'timeout' : 'gave-up';
  const end = { level, seed, outcome, moves: '', elapsedMs } as const;
  return closeLevel(progress, puzzleOf(level, seed), end);
}

export function closeLevel<P extends Attempt>(progress: P, puzzle: Puzzle, end: LevelEnd): P {
  const result = levelResult(puzzle, end, totalsOf(progress.results).points);
  return { ...progress, openLevel: null, results: [...progress.results, result] };
}
