import type { PlayerBody } from '#client/api.ts';
import { addGames, savedGameLog, type LoggedGame } from '#games/labyrinth/session/game-log.ts';
import { deviceRecords, type DeviceRecord } from '#games/labyrinth/session/device-records.ts';
import { logOwnGame, savedGames } from '#games/labyrinth/session/saved-games.ts';
import { utcDate } from '#formats/calendar.ts';

function gameOf({ id, points, levels, daily, savedAt }: DeviceRecord): LoggedGame {
  return {
    id,
    playedAt: savedAt,
    kind: daily ? 'daily' : 'tournament',
    date: daily ? utcDate(savedAt) : undefined,
    points,
    solved: levels,
    perfect: 0,
    levels: [],
  };
}

/** Games from before there was a log are known from the list of records and from the saved games. */
export function logEarlierGames(): void {
  savedGames.all().forEach(logOwnGame);
  const records = deviceRecords();
  if (records.length > 0) addGames(records.map(gameOf));
}

/** The server knows the totals of the latest games that this key played on other devices. */
export function logServerRuns(runs: PlayerBody['runs']): void {
  const known = new Set(savedGameLog.load()?.map(({ id }) => id));
  const added = runs.flatMap(({ id, mode, date, ranked, points, levels }): LoggedGame[] => {
    if (known.has(id) || points === 0 || mode === 'today') return [];
    const game = gameOf({
      id,
      name: '',
      points,
      levels,
      daily: mode === 'daily',
      savedAt: Date.parse(date),
    });
    return [ranked ? game : { ...game, date: undefined }];
  });
  // The server lists the newest first.
  if (added.length > 0) addGames(added.reverse());
}
