/** Written without Intl, whose first use costs a phone about 100 ms of a page's start. */

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** For whole numbers: "1,250". */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 point", "1,250 points". */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "2:05". */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "6.2 s" under a minute, and "2:05.3" from there on. */
export function formatDuration(ms: number): string {
  const tenths = Math.round(ms / 100);
  const seconds = Math.floor(tenths / 10);
  return seconds < 60 ? `${seconds}.${tenths % 10} s` : `${formatClock(seconds)}.${tenths % 10}`;
}

/** Rounded down, so that 84.96 never reads as the 85 that earns a bonus. */
export function formatPercent(percent: number): string {
  return `${Math.floor(percent)}%`;
}

export function formatSigned(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** "25 Dec 2026", for a date or a time. It is the UTC date, by which the boards go. */
export function formatDate(time: string | number): string {
  const date = new Date(time);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** "a, b and c". */
export function formatList(items: readonly string[]): string {
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ');
}
