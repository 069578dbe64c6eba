/** The days and weeks of the boards, which go by UTC, for the pages and the server alike. */
const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** A game begun just before midnight can still be finished and recorded. */
export const CLOSING_DELAY_MS = 2 * HOUR_MS;

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

/** The Monday that begins the date's ISO week. */
export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

/** The last moment at which a run can enter the board of its week or day. */
export function rankedUntil(run: { mode: 'tournament' | 'daily' | 'today'; date: string }): number {
  const next = run.mode === 'tournament' ? addDays(mondayOf(run.date), 7) : addDays(run.date, 1);
  return Date.parse(next) + CLOSING_DELAY_MS;
}

export const dailyClosesAt = (date: string): number => rankedUntil({ mode: 'daily', date });

export const FIRST_DAILY_DATE = '2026-12-01';

/** From 1. An earlier date gives 0 or less. */
export const dailyNumber = (date: string): number =>
  1 + (Date.parse(date) - Date.parse(FIRST_DAILY_DATE)) / DAY_MS;

/** Whether the text is a date of the calendar, such as "2026-02-28". */
export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && utcDate(time) === text;
}
