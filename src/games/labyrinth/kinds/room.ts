/** One player's round in a room. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { roomLink } from '#client/addresses.ts';
import { logGame } from '../session/game-log.ts';
import { saved, type Saved } from '#client/saved.ts';
import { roomReferee } from '../referees/room.ts';
import { Game } from '../session/game-data.ts';
import { isBetweenLevels } from '../session/game.ts';
import type { Kind } from './kind.ts';

export const RoomGame = v.intersect([
  Game,
  v.object({
    key: v.object({ code: v.string(), round: Integer, token: v.string() }),
    lastLevel: Integer,
  }),
]);
export type RoomGame = v.InferOutput<typeof RoomGame>;

export const savedRoomGame = (code: string): Saved<RoomGame> => saved(`rooms/${code}`, RoomGame);

export function roomKind(game: RoomGame, slot: Saved<RoomGame>): Kind {
  const { code, round } = game.key;
  return {
    referee: roomReferee(game),
    address: roomLink(code),
    label: 'Level',
    lastLevel: game.lastLevel,
    hasHelp: false,
    save() {
      slot.save(game);
      if (isBetweenLevels(game)) logGame({ results: game.results, roundId: `${code}/${round}` });
    },
  };
}
