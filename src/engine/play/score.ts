import { levelRules, SEC_PER_LEVEL } from '../tiles/levels.ts';

export const BONUS = 50;
export const PENALTY = -10;
/** The least `perc` that earns the bonus. */
export const BONUS_PERC = 85;

export interface Performance {
  readonly level: number;
  readonly bestSteps: number;
  readonly steps: number;
  readonly elapsedMs: number;
}

export interface LevelScore {
  /** Best steps as a percentage of the steps taken, not rounded. */
  readonly perc: number;
  /** `BONUS` or `PENALTY`. */
  readonly bonus: number;
  readonly points: number;
}

function requireWhole(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new RangeError(`${name} must be a whole number of at least ${least}, not ${value}.`);
}

/** points = ceil(level * (bonus + perc) / (seconds / (1 + 30 * level) + 1)), never below 0. */
export function scoreLevel(performance: Performance): LevelScore {
  levelRules(performance.level);
  return scoreMaze(performance);
}

/** The same for any maze, whose weight stands as its level. */
export function scoreMaze({ level, bestSteps, steps, elapsedMs }: Performance): LevelScore {
  requireWhole('bestSteps', bestSteps, 1);
  requireWhole('steps', steps, bestSteps);
  requireWhole('elapsedMs', elapsedMs, 0);

  const bonus = bestSteps * 100 >= BONUS_PERC * steps ? BONUS : PENALTY;
  // One fraction of integers: in floating point, ceil() turns an exact 124 into 125.
  const halvingMs = BigInt((1 + SEC_PER_LEVEL * level) * 1000);
  const numerator = BigInt(level * (bonus * steps + 100 * bestSteps)) * halvingMs;
  const denominator = BigInt(steps) * (BigInt(elapsedMs) + halvingMs);
  const points = numerator > 0n ? Number((numerator + denominator - 1n) / denominator) : 0;
  return { perc: (bestSteps * 100) / steps, bonus, points };
}

export const MAX_WEIGHT = 60;

/**
 * The level that a maze scores as, from an explorer's effort in corridors. The curve is fitted to
 * the ten levels, so a maze that is as hard as level 4 is worth as much and has as long.
 */
export function weightOfEffort(effort: number): number {
  return Math.min(MAX_WEIGHT, Math.max(1, Math.round(effort ** 0.68 / 4.5)));
}

export const allowedMsFor = (weight: number): number => weight * SEC_PER_LEVEL * 1000;
