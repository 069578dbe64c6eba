import { levelRules } from '../tiles/levels.ts';
import { bestRoute } from '../tiles/route.ts';
import type { Schema } from '../tiles/schema.ts';
import { scoreLevel, type LevelScore } from './score.ts';

export const OUTCOMES = ['solved', 'timeout', 'gave-up'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface LevelEnd {
  readonly level: number;
  readonly seed: string;
  readonly outcome: Outcome;
  /** For a solved level, a route that passed `checkRoute`. */
  readonly moves: string;
  readonly elapsedMs: number;
}

export interface LevelResult extends LevelEnd, LevelScore {
  readonly steps: number;
  readonly bestSteps: number;
  /** The points of this level and all before it. */
  readonly total: number;
  readonly solution: string;
}

const NO_SCORE: LevelScore = { perc: 0, bonus: 0, points: 0 };

/** Scores a level that has ended. The Worker and an unranked game both end their levels here. */
export function levelResult(schema: Schema, attempt: LevelEnd, totalBefore: number): LevelResult {
  const { level, outcome, seed, moves } = attempt;
  const best = bestRoute(schema);
  if (!best) throw new RangeError('A schema with no route to a door has no score.');
  const bestSteps = best.steps;
  const steps = outcome === 'solved' ? moves.length : 0;
  const elapsedMs = outcome === 'timeout' ? levelRules(level).allowedMs : attempt.elapsedMs;
  const { perc, bonus, points } =
    outcome === 'solved' ? scoreLevel({ level, bestSteps, steps, elapsedMs }) : NO_SCORE;
  return {
    level,
    outcome,
    seed,
    // Moves that earned nothing are dropped, so that wandering can't fill the database.
    moves: points > 0 ? moves : '',
    steps,
    bestSteps,
    perc,
    bonus,
    elapsedMs,
    points,
    total: totalBefore + points,
    solution: best.moves,
  };
}

export interface Totals {
  readonly points: number;
  /** How many levels were solved. */
  readonly levels: number;
  readonly elapsedMs: number;
}

export function totalsOf(results: readonly LevelResult[]): Totals {
  return {
    points: results.reduce((sum, result) => sum + result.points, 0),
    levels: results.filter((result) => result.outcome === 'solved').length,
    elapsedMs: results.reduce((sum, result) => sum + result.elapsedMs, 0),
  };
}
