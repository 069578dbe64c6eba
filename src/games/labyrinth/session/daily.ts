/** Which Daily is today's, and when one stops counting. */
import { retryUntilAnswered } from '#client/retry.ts';
import { readServerTime } from '#client/server-time.ts';
import { dailyClosesAt, utcDate } from '#formats/calendar.ts';
import {
  entersBoard,
  hasLevelsLeft,
  isRepeatedDaily,
  unsavedPoints,
  type RunGame,
} from '../series/run-game.ts';
import { nextLevelOf } from './game.ts';
import { savedRuns } from './saved-games.ts';

/** `late` is yesterday's, with something left to play or save while its board is still open. */
export type DailyAge = 'today' | 'late' | 'past';

export function ageOfDaily(game: RunGame, now: number): DailyAge {
  const date = game.daily?.date;
  if (!date || (game.isGone && game.mode === 'ranked')) return 'past';
  if (date === utcDate(now)) return 'today';
  const hasMore = hasLevelsLeft(game) || unsavedPoints(game) > 0;
  return hasMore && entersBoard(game) && now <= dailyClosesAt(date) ? 'late' : 'past';
}

/** The latest Daily of each age: a first attempt, or with `isAgain` a later one. */
export function savedDailies(now: number, isAgain = false): Partial<Record<DailyAge, RunGame>> {
  const games = savedRuns().filter((game) => game.daily && isRepeatedDaily(game) === isAgain);
  return Object.fromEntries(games.reverse().map((game) => [ageOfDaily(game, now), game]));
}

/** Only a reminder, so the device's date will do. */
export function waitingDailyLevel(): number | undefined {
  const { today } = savedDailies(Date.now());
  return today && hasLevelsLeft(today) ? nextLevelOf(today) : undefined;
}

/** Calls back once the server's clock is past the close of that date's board. Returns a way to stop. */
export function whenDailyCloses(date: string, onclosed: () => void): () => void {
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  // A timer stands still while the device sleeps, so it is set again each time the page is seen.
  async function setTimer(): Promise<void> {
    if (document.hidden) return;
    const now = await retryUntilAnswered(readServerTime, stop.signal).catch(() => undefined);
    if (now === undefined) return;
    clearTimeout(timer);
    timer = setTimeout(onclosed, Math.max(0, dailyClosesAt(date) - now));
  }

  void setTimer();
  document.addEventListener('visibilitychange', () => void setTimer(), { signal: stop.signal });
  return () => {
    stop.abort();
    clearTimeout(timer);
  };
}
