/** The Dailies that the present player has finished, from which their streak and calendar come. */
import * as v from 'valibot';
import type { DayBody } from '#client/api.ts';
import { saved, type Saved } from '#client/saved.ts';
import { Count } from '#client/whole-numbers.ts';
import { streakOf, type Streak } from '#engine/daily/streak.ts';
import { dailyNumber, isDate } from '#formats/calendar.ts';
import { savedGameLog, type LoggedGame } from '../session/game-log.ts';

const DateText = v.pipe(v.string(), v.check(isDate));

const DailyResult = v.object({
  overPar: Count,
  elapsedMs: Count,
  /** Whether it was the first attempt, on its own day. */
  isRanked: v.boolean(),
});
export type DailyResult = v.InferOutput<typeof DailyResult>;

/** By date. */
export const DailyResults = v.record(DateText, DailyResult);
export type DailyResults = Partial<v.InferOutput<typeof DailyResults>>;

const savedResultsAt = (seat?: number): Saved<DailyResults> =>
  saved<DailyResults>('labyrinth/daily-results', DailyResults, { seat });
export const savedDailyResults = savedResultsAt();

/** The days of the player's streak as the server last told them, which has other devices' too. */
const savedServerDays = saved('labyrinth/daily-days', v.array(DateText));

/** A date keeps its first result, unless that was unranked and the new one is not. */
export function addDailyResults(added: DailyResults): boolean {
  return savedDailyResults.update((known = {}) => {
    const news = Object.entries(added).filter(([date, result]) => {
      const kept = known[date];
      return !kept || (result?.isRanked && !kept.isRanked);
    });
    return { ...known, ...Object.fromEntries(news) };
  });
}

/** Takes in what the server knows of the player's other devices. */
export function noteServerDay({ date, played, attempt }: DayBody): void {
  if (played) savedServerDays.update(() => (played.length > 0 ? played : undefined));
  const { overPar, elapsedMs } = attempt ?? {};
  if (overPar !== undefined && elapsedMs !== undefined)
    addDailyResults({ [date]: { overPar, elapsedMs, isRanked: true } });
}

/** Moves a result that was saved for another player into their log. */
export function handOverResult(date: string, seat: number, isRanked: boolean): void {
  const { [date]: result, ...rest } = savedDailyResults.load() ?? {};
  if (!result) return;
  savedResultsAt(seat).update((theirs) => ({ [date]: { ...result, isRanked }, ...theirs }));
  savedDailyResults.update(() => rest);
}

export function rankedResults(results: DailyResults): [date: string, result: DailyResult][] {
  return Object.entries(results).flatMap(([date, result]) =>
    result?.isRanked ? [[date, result]] : [],
  );
}

/** By date, each game of the day's ten with a level solved. If two devices played one, the earlier. */
export function tensOf(games: readonly LoggedGame[]): Map<string, LoggedGame> {
  const counted = games.filter(({ solved }) => solved > 0).reverse();
  return new Map(counted.flatMap((game) => (game.date ? [[game.date, game]] : [])));
}

/** The dates that count for a streak: either daily will do. */
export function playedDates(results: DailyResults, games: readonly LoggedGame[]): Set<string> {
  return new Set([...rankedResults(results).map(([date]) => date), ...tensOf(games).keys()]);
}

export function savedPlayedDates(): Set<string> {
  const here = playedDates(savedDailyResults.load() ?? {}, savedGameLog.load() ?? []);
  return new Set([...here, ...(savedServerDays.load() ?? [])]);
}

export const streakOn = (today: string, dates: Iterable<string> = savedPlayedDates()): Streak =>
  streakOf([...dates].map(dailyNumber), dailyNumber(today));
