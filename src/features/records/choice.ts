/** Which board is shown, as the address holds it. */
import { queryOf, type BoardChoice } from '#client/api.ts';
import { addDays, mondayOf, rankedUntil, utcDate } from '#formats/calendar.ts';
import { formatDate } from '#formats/words.ts';

export function isDate(text: string | null): text is string {
  return (
    text !== null &&
    /^\d{4}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    addDays(text, 0) === text
  );
}

/** The first and last day of the day or ISO week that a board covers. */
export function periodOf(
  board: BoardChoice['board'],
  date: string,
): { first: string; last: string } {
  if (board !== 'week') return { first: date, last: date };
  const first = mondayOf(date);
  return { first, last: addDays(first, 6) };
}

/** The time after which nothing more enters the board. */
export function closingOf({ board, date }: BoardChoice, now: number): number {
  if (board === 'all') return Infinity;
  return rankedUntil({
    mode: board === 'week' ? 'tournament' : board,
    date: date ?? utcDate(now),
  });
}

export function titleOf({ board, division, date }: BoardChoice): string {
  const period = {
    all: 'of all time',
    week: date ? `of the week from ${formatDate(periodOf(board, date).first)}` : 'of this week',
    daily: date ? `of the ten of ${formatDate(date)}` : "of today's ten",
    today: date ? `of the Daily of ${formatDate(date)}` : "of today's Daily",
  }[board];
  return `The best ${division === 'bots' ? 'bots' : 'players'} ${period}`;
}

export function readChoice(search: string): BoardChoice {
  const query = new URLSearchParams(search);
  const [board, date] = [query.get('board'), query.get('date')];
  const division = query.get('division') === 'bots' ? 'bots' : 'people';
  if (board !== 'week' && board !== 'daily' && board !== 'today') return { board: 'all', division };
  return { board, division, date: isDate(date) ? date : undefined };
}

export function addressOf({ board, division, date }: BoardChoice): string {
  const query = queryOf({
    board: board === 'all' ? undefined : board,
    date,
    division: division === 'people' ? undefined : division,
  });
  return `/records/${query && `?${query}`}`;
}
