/** One player's round in a room. */
import * as z from 'zod/mini';
import { roomLink } from '../../../client/addresses.ts';
import { saved, type Saved } from '../../../client/saved.ts';
import { roomReferee } from '../referees/room.ts';
import { Game } from '../state/game-data.ts';
import type { Kind } from './kind.ts';

export const RoomGame = z.safeExtend(Game, {
  key: z.object({ code: z.string(), round: z.int(), token: z.string() }),
  lastLevel: z.int(),
});
export type RoomGame = z.infer<typeof RoomGame>;

export const savedRoomGame = (code: string): Saved<RoomGame> => saved(`rooms/${code}`, RoomGame);

export function roomKind(game: RoomGame, slot: Saved<RoomGame>): Kind {
  return {
    referee: roomReferee(game),
    address: roomLink(game.key.code),
    label: 'Level',
    lastLevel: game.lastLevel,
    hasHelp: false,
    save: () => slot.save(game),
  };
}
