/** A deploy reaches a running room up to five minutes after the pages, and a lesson must go on meanwhile. */
import { DEFAULT_SETTINGS } from '#engine/room/settings.ts';
import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
import type { SavedRoom } from '#games/labyrinth/room/saved-rooms.ts';

type Keys = Pick<SavedRoom, 'hostToken' | 'playerToken' | 'player'>;

/** Fills in what a room of the last release does not say, from what this device knows. */
export function completed(room: RoomBody, token: string | undefined, keys: Keys = {}): RoomBody {
  if ((room as Partial<RoomBody>).you) return room;
  const { standings, settings, roundSettings } = room;
  const own = standings.find(({ id }) => id === keys.player?.id && token === keys.playerToken);
  const isHost = token !== undefined && token === keys.hostToken;
  return {
    ...room,
    you: own ? { role: 'player', id: own.id } : { role: isHost ? 'host' : 'visitor' },
    private: false,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    roundSettings: roundSettings && { ...DEFAULT_SETTINGS, ...roundSettings },
    players: standings.map(({ id, name }) => ({ id, name, presence: 'here' })),
    standings: standings.map((standing) => ({
      ...standing,
      status: standing.elapsedMs > 0 ? 'partly' : 'not-started',
    })),
  };
}
