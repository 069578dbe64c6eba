/** Days are UTC dates such as "2026-12-25", as the Daily's are, and months are "2026-12". */
const DAY_MS = 86_400_000;
const WEEK = 7;

export const utcDateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const monthOf = (date: string): string => date.slice(0, 7);

export function monthAfter(month: string, count: number): string {
  const first = new Date(`${month}-01`);
  return monthOf(utcDateOf(first.setUTCMonth(first.getUTCMonth() + count)));
}

/** Six weeks from Monday, so that every month is as tall. A day of another month is left empty. */
export function weeksOf(month: string): (string | undefined)[][] {
  const first = new Date(`${month}-01`);
  const monday = first.getTime() - ((first.getUTCDay() + WEEK - 1) % WEEK) * DAY_MS;
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: WEEK }, (__, day) => {
      const date = utcDateOf(monday + (week * WEEK + day) * DAY_MS);
      return monthOf(date) === month ? date : undefined;
    }),
  );
}

export function mostDaysRunning(dates: Iterable<string>): number {
  const runs = new Map<number, number>();
  for (const time of [...dates].sort().map((date) => Date.parse(date)))
    runs.set(time, (runs.get(time - DAY_MS) ?? 0) + 1);
  return [...runs.values()].reduce((most, run) => Math.max(most, run), 0);
}
