import { stepsOf } from './course.ts';
import type { Puzzle } from './puzzle.ts';
import { routeOf, type Route } from './route.ts';
import { allowedMsFor, scoreMaze, type LevelScore } from './score.ts';

export const OUTCOMES = ['solved', 'timeout', 'gave-up'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface LevelEnd {
  readonly level: number;
  readonly seed: string;
  readonly outcome: Outcome;
  /** For a solved level, moves that lead into a door. */
  readonly moves: string;
  readonly elapsedMs: number;
}

export interface LevelResult extends LevelEnd, LevelScore {
  /** On a maze of cells, the route. Its `moves` are then empty. */
  readonly cells?: number[];
  readonly steps: number;
  readonly bestSteps: number;
  /** The points of this level and all before it. */
  readonly total: number;
  readonly solution: Route;
}

const NO_SCORE: LevelScore = { perc: 0, bonus: 0, points: 0 };

/** Scores a level that has ended. Every referee ends its levels here. */
export function levelResult(puzzle: Puzzle, end: LevelEnd, totalBefore: number): LevelResult {
  const { level, outcome, seed, moves } = end;
  const { bestSteps } = puzzle;
  const steps = outcome === 'solved' ? stepsOf(puzzle.course, moves) : 0;
  const elapsedMs = outcome === 'timeout' ? allowedMsFor(puzzle.weight()) : end.elapsedMs;
  const { perc, bonus, points } =
    outcome === 'solved'
      ? scoreMaze({ level: puzzle.weight(), bestSteps, steps, elapsedMs })
      : NO_SCORE;
  // Moves that earned nothing are dropped, so that wandering can't fill the database.
  const route = routeOf(puzzle, points > 0 ? moves : '');
  return {
    level,
    outcome,
    seed,
    ...(typeof route === 'string' ? { moves: route } : { moves: '', cells: route }),
    steps,
    bestSteps,
    perc,
    bonus,
    elapsedMs,
    points,
    total: totalBefore + points,
    solution: routeOf(puzzle, puzzle.solution),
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
