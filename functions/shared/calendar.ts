import type { Mode } from './vocabulary.ts';

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** A game begun just before midnight can still be finished and recorded. */
const CLOSING_DELAY_MS = 2 * HOUR_MS;

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function msUntilTomorrow(now: number): number {
  return DAY_MS - (now % DAY_MS);
}

/** The Monday that begins the date's ISO week. */
export function mondayOf(date: string): string {
  const daysSinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  return utcDate(Date.parse(date) - daysSinceMonday * DAY_MS);
}

/** The earliest date whose daily board has not closed. */
export function oldestOpenDate(now: number): string {
  return utcDate(now - CLOSING_DELAY_MS - 1);
}

/** The last moment at which a run can enter the board of its week or day. */
export function rankedUntil({ mode, date }: { mode: Mode; date: string }): number {
  const end =
    mode === 'daily' ? Date.parse(date) + DAY_MS : Date.parse(mondayOf(date)) + 7 * DAY_MS;
  return end + CLOSING_DELAY_MS;
}
