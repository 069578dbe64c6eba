/** When a round begins and ends. Times are milliseconds on one clock, and `now` is an argument. */
import type { RoomState } from './state.ts';
import { hasFinished, nextLevelOf, timeoutAt, type RoundAttempt } from './attempt.ts';
import type { RoomSettings } from './settings.ts';

export const COUNTDOWN_MS = 3000;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

type ById = Readonly<Partial<Record<string, number>>>;

export interface Round {
  /** Counted from 1. */
  readonly number: number;
  /** The room's settings as they were when the round was started. */
  readonly settings: RoomSettings;
  /** One secret seed for each level, from `fromLevel` on. */
  readonly seeds: readonly string[];
  readonly startsAt: number;
  readonly endsAt: number;
  /** Each player's points from all earlier rounds that were scored in the same way. */
  readonly carried: ById;
  /** Each player's team. It is noted once the round is over, before any team changes. */
  readonly teamOf?: ById;
  /** Whether it was opened again after its best routes could be seen. */
  readonly wasReopened?: boolean;
}

export function roundTimes(
  { pace, minutes, days }: RoomSettings,
  now: number,
): Pick<Round, 'startsAt' | 'endsAt'> {
  if (pace === 'anytime') return { startsAt: now, endsAt: now + days * DAY_MS };
  const startsAt = now + COUNTDOWN_MS;
  return { startsAt, endsAt: startsAt + minutes * MINUTE_MS };
}

export function stateOf(round: Round | undefined, now: number): RoomState {
  if (!round) return 'lobby';
  if (now >= round.endsAt) return 'finished';
  return now < round.startsAt ? 'countdown' : 'playing';
}

export function allowsMoreTries({ settings, wasReopened }: Round): boolean {
  return settings.scoring === 'care' && !wasReopened;
}

export function mayTryAgain(round: Round, now: number): boolean {
  return allowsMoreTries(round) && stateOf(round, now) !== 'finished';
}

/**
 * When the round ends unless someone makes a call first. Played together, it is over once the last
 * player is through, and one who walks away from the last level is through when that times out.
 * Where more tries are allowed, only a player with nothing to improve is through.
 */
export function expectedEnd(round: Round, everyone: readonly RoundAttempt[], now: number): number {
  const { settings, endsAt } = round;
  if (settings.pace === 'anytime' || everyone.length === 0) return endsAt;
  const throughAt = (attempt: RoundAttempt): number => {
    if (allowsMoreTries(round) && attempt.results.some(({ perc }) => perc < 100)) return Infinity;
    if (hasFinished(settings, attempt)) return now;
    return nextLevelOf(attempt) === settings.toLevel ? timeoutAt(attempt) : Infinity;
  };
  return Math.min(endsAt, Math.max(...everyone.map(throughAt)));
}
