/** Days are UTC dates such as "2026-12-25", as the Daily's are, and months are "2026-12". */
import { DAY_MS, utcDate } from '#formats/calendar.ts';

const WEEK = 7;

export const monthOf = (date: string): string => date.slice(0, 7);

export function monthAfter(month: string, count: number): string {
  const first = new Date(`${month}-01`);
  return monthOf(utcDate(first.setUTCMonth(first.getUTCMonth() + count)));
}

/** Six weeks from Monday, so that every month is as tall. A day of another month is left empty. */
export function weeksOf(month: string): (string | undefined)[][] {
  const first = new Date(`${month}-01`);
  const monday = first.getTime() - ((first.getUTCDay() + WEEK - 1) % WEEK) * DAY_MS;
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: WEEK }, (__, day) => {
      const date = utcDate(monday + (week * WEEK + day) * DAY_MS);
      return monthOf(date) === month ? date : undefined;
    }),
  );
}
