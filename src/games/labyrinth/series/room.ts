/** One player's round in a room. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import { Integer } from '#client/whole-numbers.ts';
import { roomReferee } from '../referees/room.ts';
import { knownRooms } from '../room/saved-rooms.ts';
import { Game } from '../session/game-data.ts';
import { logGame } from '../session/game-log.ts';
import { former, GameStore } from '../session/game-store.ts';
import type { Series } from './series.ts';

const RoomGame = v.intersect([
  Game,
  v.object({
    key: v.object({ code: v.string(), round: Integer, token: v.string() }),
    lastLevel: Integer,
  }),
]);
export type RoomGame = v.InferOutput<typeof RoomGame>;

/** By the room's code. The room itself has every result, so few need be kept here. */
export const roomGames = new GameStore<RoomGame>({
  name: 'rooms',
  schema: RoomGame,
  idOf: ({ key }) => key.code,
  size: 10,
  formerly: () =>
    knownRooms().map(({ code }) => former(saved(`rooms/${code}`, RoomGame), (game) => [game])),
});

export function roomSeries({ key, lastLevel, results }: RoomGame): Series {
  return {
    referee: roomReferee(key, lastLevel),
    label: 'Level',
    lastLevel,
    hasHelp: false,
    log: () => logGame({ results, roundId: `${key.code}/${key.round}` }),
  };
}
