import { addGames, type LoggedGame } from '#games/labyrinth/session/game-log.ts';
import { knownPlayer, type DeviceRecord } from '#client/player.ts';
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
  const records = knownPlayer()?.records ?? [];
  if (records.length > 0) addGames(records.map(gameOf));
}
