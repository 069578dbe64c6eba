import { saved } from '#client/saved.ts';
import { bestTries, RoomGame } from '../room/room-game.ts';
import { roomReferee } from '../referees/room.ts';
import { knownRooms } from '../room/saved-rooms.ts';
import { logGame } from '../session/game-log.ts';
import { former, GameStore } from '../session/game-store.ts';
import type { Series } from './series.ts';

/** By the room's code. The room itself has every result, so few need be kept here. */
export const roomGames = new GameStore<RoomGame>({
  name: 'rooms',
  schema: RoomGame,
  idOf: ({ key }) => key.code,
  size: 10,
  formerly: () =>
    knownRooms().map(({ code }) => former(saved(`rooms/${code}`, RoomGame), (game) => [game])),
});

export function roomSeries(game: RoomGame): Series {
  const { key, lastLevel, timed } = game;
  return {
    referee: roomReferee(game),
    label: 'Level',
    lastLevel,
    hasHelp: false,
    hasMoreTries: !timed,
    log: () => logGame({ results: bestTries(game), roundId: `${key.code}/${key.round}` }),
  };
}
