/** One player's way through one round: which level is open, and what a walk of it earns. */
import { allowedMsOn, elapsedOn, type OpenLevel } from '../play/attempt.ts';
import { GRACE_MS } from '../play/pace.ts';
import { stepsOf } from '../play/course.ts';
import type { Puzzle } from '../play/puzzle.ts';
import type { Outcome } from '../play/result.ts';
import { allowedMsFor, scoreMaze } from '../play/score.ts';
import type { Difficulty, RoomSettings } from './settings.ts';

/** Longer than any walk that scores on the ten levels. It keeps wandering from filling a room. */
const MAX_KEPT_MOVES = 2000;

/** One level of a round, as one player gets it. */
export interface RoundMaze {
  readonly puzzle: Puzzle;
  /** Empty where no seed plays a part. */
  readonly seed: string;
  /** What `level` is in the game's formula. An easier or harder maze has that of the usual one. */
  readonly weight: number;
  readonly allowedMs: number;
}

/** The optional fields here and in `KeptResult` are absent from what older releases stored. */
interface OpenTry extends OpenLevel {
  /** Set for another try at a level that has a result. */
  readonly again?: number;
  readonly difficulty?: Difficulty;
  /** The walk so far, sent when the round's end cut it off. */
  readonly moves?: string;
}

export interface KeptResult {
  readonly level: number;
  readonly outcome: Outcome;
  readonly seed: string;
  /** The walk, as far as it is known and kept. */
  readonly moves: string;
  readonly steps: number;
  readonly bestSteps: number;
  readonly perc: number;
  readonly bonus: number;
  readonly elapsedMs: number;
  readonly points: number;
  readonly total: number;
  readonly solution: string;
  readonly difficulty?: Difficulty;
  readonly tries?: number;
  /** The walk of the first try, once there has been another. It shows what the player found hard. */
  readonly firstMoves?: string;
}

export interface RoundAttempt {
  readonly fromLevel: number;
  readonly openLevel: OpenTry | null;
  /** Each level's best try. */
  readonly results: readonly KeptResult[];
  /** The latest try, if it was not the best, so that a repeated call gets the same answer. */
  readonly lastTry?: KeptResult;
  /** When the last result came in. */
  readonly scoredAt: number;
}

/** `partly` is begun, with a door still to reach. */
export const STATUSES = ['absent', 'not-started', 'partly', 'done'] as const;
export type Status = (typeof STATUSES)[number];

export function notBegun({ fromLevel }: RoomSettings): RoundAttempt {
  return { fromLevel, openLevel: null, results: [], scoredAt: 0 };
}

/** The first level that has no result. */
export const nextLevelOf = ({ fromLevel, results }: RoundAttempt): number =>
  fromLevel + results.length;

export const openLevelOf = (attempt: RoundAttempt): number | undefined =>
  attempt.openLevel ? (attempt.openLevel.again ?? nextLevelOf(attempt)) : undefined;

export const resultOn = ({ results }: RoundAttempt, level: number): KeptResult | undefined =>
  results.find((result) => result.level === level);

export const hasBegun = ({ openLevel, results }: RoundAttempt): boolean =>
  openLevel !== null || results.length > 0;

export const hasFinished = ({ toLevel }: RoomSettings, attempt: RoundAttempt): boolean =>
  nextLevelOf(attempt) > toLevel;

export const doorsOf = ({ results }: RoundAttempt): number =>
  results.filter(({ outcome }) => outcome === 'solved').length;

export const pointsOf = ({ results }: RoundAttempt): number => results.at(-1)?.total ?? 0;

export function statusOf({ fromLevel, toLevel }: RoomSettings, attempt: RoundAttempt): Status {
  if (doorsOf(attempt) > toLevel - fromLevel) return 'done';
  return hasBegun(attempt) ? 'partly' : 'not-started';
}

export function statusOn(attempt: RoundAttempt, level: number): Status {
  const result = resultOn(attempt, level);
  if (result?.outcome === 'solved') return 'done';
  return result || openLevelOf(attempt) === level ? 'partly' : 'not-started';
}

/** The version of a level that the player has begun, which every later try keeps. */
export function difficultyOn(attempt: RoundAttempt, level: number): Difficulty | undefined {
  const begun = openLevelOf(attempt) === level ? attempt.openLevel : resultOn(attempt, level);
  return begun ? (begun.difficulty ?? 'usual') : undefined;
}

/** Infinity where there is no limit. */
export function allowedMsOf(attempt: RoundAttempt): number {
  return attempt.openLevel ? allowedMsOn(attempt.openLevel, nextLevelOf(attempt)) : Infinity;
}

/** The first moment at which the open level takes no more moves. */
export function timeoutAt(attempt: RoundAttempt): number {
  return (attempt.openLevel?.startedAt ?? 0) + allowedMsOf(attempt) + GRACE_MS + 1;
}

export interface TryEnd {
  /** If so, the moves must be a route to a door. */
  readonly isSolved: boolean;
  readonly moves: string;
  readonly now: number;
}

/** The time that the formula sees: none under `care`, and less on a maze that is allowed more. */
function countedMs({ scoring }: RoomSettings, maze: RoundMaze, elapsedMs: number): number {
  if (scoring === 'care') return 0;
  return Math.round((elapsedMs * allowedMsFor(maze.weight)) / maze.allowedMs);
}

/** Ends the open try, if there is one. A level keeps its best. */
export function closeTry(
  settings: RoomSettings,
  attempt: RoundAttempt,
  maze: RoundMaze,
  { isSolved, moves, now }: TryEnd,
): RoundAttempt {
  const { openLevel } = attempt;
  if (!openLevel) return attempt;
  const level = openLevel.again ?? nextLevelOf(attempt);
  const { seed, weight } = maze;
  const { course, bestSteps, solution } = maze.puzzle;
  const [takenMs, allowedMs] = [elapsedOn(openLevel, now), allowedMsOf(attempt)];
  const outcome = isSolved ? 'solved' : takenMs >= allowedMs ? 'timeout' : 'gave-up';
  const steps = isSolved ? stepsOf(course, moves) : 0;
  const score = isSolved
    ? scoreMaze({ level: weight, bestSteps, steps, elapsedMs: countedMs(settings, maze, takenMs) })
    : { perc: 0, bonus: 0, points: 0 };
  const result: KeptResult = {
    level,
    outcome,
    seed,
    moves: moves.slice(0, MAX_KEPT_MOVES),
    steps,
    bestSteps,
    ...score,
    elapsedMs: outcome === 'timeout' ? allowedMs : takenMs,
    total: 0,
    solution: solution.slice(0, MAX_KEPT_MOVES),
    difficulty: openLevel.difficulty,
    tries: triesOn(attempt, level) + 1,
  };
  return { ...withResult(attempt, result), openLevel: null, scoredAt: now };
}

/** Keeps the walk of a try that came too late to be scored. Only the first one sent counts. */
export function cutOff(attempt: RoundAttempt, moves: string): RoundAttempt {
  const { openLevel } = attempt;
  if (!openLevel || openLevel.moves !== undefined) return attempt;
  return { ...attempt, openLevel: { ...openLevel, moves: moves.slice(0, MAX_KEPT_MOVES) } };
}

/** A level's first try shows what the player found hard, whether or not it has a result. */
export function firstWalkOn(attempt: RoundAttempt, level: number): string | undefined {
  const result = resultOn(attempt, level);
  if (result) return result.firstMoves ?? result.moves;
  return openLevelOf(attempt) === level ? attempt.openLevel?.moves : undefined;
}

/** The tries that have ended. */
export function triesOn(attempt: RoundAttempt, level: number): number {
  const result = resultOn(attempt, level);
  return result ? (result.tries ?? 1) : 0;
}

function withResult(attempt: RoundAttempt, latest: KeptResult): RoundAttempt {
  const index = latest.level - attempt.fromLevel;
  const earlier = attempt.results.at(index);
  const isBest = earlier?.outcome !== 'solved' || latest.perc > earlier.perc;
  const firstMoves = earlier && (earlier.firstMoves ?? earlier.moves);
  const best = { ...(isBest ? latest : earlier), tries: latest.tries, firstMoves };
  let total = 0;
  const results = [
    ...attempt.results.slice(0, index),
    best,
    ...attempt.results.slice(index + 1),
  ].map((result) => ({ ...result, total: (total += result.points) }));
  const lastTry = isBest ? undefined : { ...latest, total: results[index].total };
  return { ...attempt, results, lastTry };
}
