import { CLOSING_DELAY_MS, DAY_MS, utcDate } from '#formats/calendar.ts';

export { DAY_MS, mondayOf, rankedUntil, utcDate } from '#formats/calendar.ts';

export function msUntilTomorrow(now: number): number {
  return DAY_MS - (now % DAY_MS);
}

/** The earliest date whose daily board has not closed. */
export function oldestOpenDate(now: number): string {
  return utcDate(now - CLOSING_DELAY_MS - 1);
}
