/** The Daily: a run of one maze, or the same maze again on the device alone. */
import type { RecordedBody } from '#client/api.ts';
import { renamePlayer } from '#client/player.ts';
import { SEAT } from '#client/saved.ts';
import { seatFor } from '#client/seats.ts';
import { DAILY_ALLOWED_MS } from '#engine/daily/score.ts';
import type { SentMaze } from '#engine/play/sent-maze.ts';
import { addDailyResults, handOverResult, type DailyResult } from '../daily/log.ts';
import type { Ghost } from '../race/walk-code.ts';
import { localReferee } from '../referees/local.ts';
import { rankedReferee } from '../referees/ranked.ts';
import { GameStore } from '../session/game-store.ts';
import { beginLevel } from '../session/game.ts';
import { RunGame, runGame } from './run-game.ts';
import type { Series } from './series.ts';

/** The server has the last word on the date, since midnight may come before it answers. */
export const dailyRun = (date: string): RunGame => ({ ...runGame({ date }), isOneMaze: true });

export function unrankedDaily(date: string, { maze, weight }: SentMaze): RunGame {
  const game: RunGame = { ...dailyRun(date), mode: 'unranked' };
  const clock = { bankedMs: 0, since: Date.now() };
  return beginLevel(game, { maze, weight, allowedMs: DAILY_ALLOWED_MS }, clock);
}

export const isFirstAttempt = ({ mode, daily }: RunGame): boolean =>
  mode === 'ranked' && daily?.isFirstAttempt !== false;

/** Each holds its maze, which is 10 to 40 KB. The log keeps the results of the older ones. */
function dailyGamesAt(seat?: number): GameStore<RunGame> {
  const stakeOf = (game: RunGame): number =>
    isFirstAttempt(game) ? Date.parse(game.daily?.date ?? '') : Number(game.phase.name !== 'over');
  const idOf = ({ run }: RunGame): string => run.token;
  return new GameStore({ name: 'daily', schema: RunGame, idOf, size: 6, stakeOf }, seat);
}

export const dailyGames = dailyGamesAt();

/** Nothing, unless the door was reached. */
export function resultOf(game: RunGame): DailyResult | undefined {
  const played = game.results.find(({ outcome }) => outcome === 'solved');
  if (!played) return undefined;
  const { steps, bestSteps, elapsedMs } = played;
  return { overPar: steps - bestSteps, elapsedMs, isRanked: isFirstAttempt(game) };
}

function logDaily(game: RunGame): void {
  const [date, result] = [game.daily?.date, resultOf(game)];
  if (date && result && !game.isHandedOver) addDailyResults({ [date]: result });
}

/** Gives the game with its record. One that was saved for another player moves to their seat. */
export function fileDaily({ guestKey, ...unsaved }: RunGame, record: RecordedBody): RunGame {
  const game: RunGame = { ...unsaved, record, phase: { name: 'over' } };
  const seat = guestKey ? seatFor(guestKey, record.name) : SEAT;
  if (seat === SEAT) {
    renamePlayer(record.name);
    return game;
  }
  if (seat !== undefined && game.daily?.date) {
    const isFirstAttempt = record.places.length > 0;
    handOverResult(game.daily.date, seat, isFirstAttempt);
    dailyGamesAt(seat).add({ ...game, daily: { ...game.daily, isFirstAttempt } });
  }
  return { ...game, isHandedOver: true };
}

/** A ghost shows a route, so it never walks beside a ranked attempt. */
export function dailySeries(game: RunGame, ghost?: Ghost): Series {
  const isRun = game.mode === 'ranked';
  return {
    referee: isRun ? rankedReferee(game, 1) : localReferee({ lastLevel: 1 }),
    label: isFirstAttempt(game) ? 'Daily' : 'Unranked',
    hasHelp: false,
    ghost: isRun ? undefined : ghost,
    log: () => logDaily(game),
  };
}
