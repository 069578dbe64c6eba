/** When a round begins and ends. Times are milliseconds on one clock, and `now` is an argument. */
import { levelInTurn, timeoutAt, type Attempt } from '../play/attempt.ts';
import type { RoomSettings } from './settings.ts';

export const ROOM_STATES = ['lobby', 'countdown', 'playing', 'finished'] as const;
export type RoomState = (typeof ROOM_STATES)[number];

export const COUNTDOWN_MS = 3000;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export interface Round {
  /** Counted from 1. */
  readonly number: number;
  /** The room's settings as they were when the round was started. */
  readonly settings: RoomSettings;
  /** One secret seed for each level, from `fromLevel` on. */
  readonly seeds: readonly string[];
  readonly startsAt: number;
  readonly endsAt: number;
  /** Each player's points from all earlier rounds, by id. */
  readonly carried: Readonly<Partial<Record<string, number>>>;
}

/** One player's way through one round. */
export interface RoundAttempt extends Attempt {
  /** When the last result came in. */
  readonly scoredAt: number;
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

export function isUnderWay(state: RoomState): boolean {
  return state === 'countdown' || state === 'playing';
}

export function notBegun({ fromLevel }: RoomSettings): RoundAttempt {
  return { fromLevel, openLevel: null, results: [], scoredAt: 0 };
}

export function hasFinished({ toLevel }: RoomSettings, progress: Attempt): boolean {
  return levelInTurn(progress) > toLevel;
}

/**
 * When the round ends unless someone makes a call first. Played together, it is over once the last
 * player is through, and one who walks away from the last level is through when that times out.
 */
export function expectedEnd(
  { settings, endsAt }: Round,
  everyone: readonly RoundAttempt[],
  now: number,
): number {
  if (settings.pace === 'anytime' || everyone.length === 0) return endsAt;
  const throughAt = (progress: RoundAttempt): number => {
    if (hasFinished(settings, progress)) return now;
    return levelInTurn(progress) === settings.toLevel ? timeoutAt(progress) : Infinity;
  };
  return Math.min(endsAt, Math.max(...everyone.map(throughAt)));
}
