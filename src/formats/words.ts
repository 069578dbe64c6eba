/**
 * Numbers, lists, plurals and dates in words. The locale is fixed, so that they match the English
 * around them. Each formatter is made on first use, which keeps it out of the Worker's cold start.
 */
let numbers: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;
let dates: Intl.DateTimeFormat | undefined;

/** "1,250". */
export function formatNumber(value: number): string {
  return (numbers ??= new Intl.NumberFormat('en')).format(value);
}

/** "1 point", "1,250 points". */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  const isOne = (plurals ??= new Intl.PluralRules('en')).select(count) === 'one';
  return `${formatNumber(count)} ${isOne ? noun : plural}`;
}

/** "a, b and c", or "a, b or c". */
export function formatList(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  const type = word === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

/** "25 Dec 2026", for a date or a time. It is the UTC date, by which the leaderboards go. */
export function formatDate(time: string | number): string {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return String(time);
  // Only the month is taken: en-GB has the order that is wanted, but spells "Sept".
  dates ??= new Intl.DateTimeFormat('en', { month: 'short', timeZone: 'UTC' });
  return `${date.getUTCDate()} ${dates.format(date)} ${date.getUTCFullYear()}`;
}

/** "26 Dec 2026 at 02:00 UTC". */
export function formatMoment(time: string | number): string {
  return `${formatDate(time)} at ${new Date(time).toISOString().slice(11, 16)} UTC`;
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

/**
 * Pasted text often brings soft hyphens and marks of direction, which show as nothing. A joiner
 * stays after a letter of a script that spells with it, such as Persian or Hindi.
 */
export function tidyText(text: string): string {
  const unseen = /([\u0600-\u0dff][\u200c\u200d])|\p{Default_Ignorable_Code_Point}/gu;
  return text.replace(unseen, '$1').normalize('NFC').replace(/\s+/g, ' ').trim();
}
