export const DAILY_SIZE = 32;

/** The seed of the daily layout of a UTC date such as 2026-03-14. */
export const dailySeed = (date: string): string => `daily-${date}`;

/** The date whose daily layout this is, if it is one. */
export function dailyDateOf(size: number, seed: string): string | undefined {
  return size === DAILY_SIZE ? /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] : undefined;
}
