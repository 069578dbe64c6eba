/** The rooms that this device hosts or plays in, with their tokens. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { Refusal } from '#client/api.ts';
import { removePlayer } from './room-api.ts';
import { saved } from '#client/saved.ts';

const SavedRoom = v.object({
  code: v.string(),
  savedAt: Integer,
  title: v.optional(v.string()),
  hostToken: v.optional(v.string()),
  /** Made before joining, so that a repeat, even after a reload, finds the same player. */
  playerToken: v.optional(v.string()),
  player: v.optional(v.object({ id: v.string(), name: v.string() })),
});
export type SavedRoom = v.InferOutput<typeof SavedRoom>;

const savedRooms = saved('rooms', v.array(SavedRoom));

/** The latest first. */
export function knownRooms(): SavedRoom[] {
  return (savedRooms.load() ?? []).filter(({ hostToken, player }) => hostToken ?? player);
}

export function knownRoom(code: string): SavedRoom | undefined {
  return savedRooms.load()?.find((room) => room.code === code);
}

/** Says whether the change will outlast the page. */
export function rememberRoom(code: string, changes: Partial<SavedRoom>): boolean {
  return savedRooms.update((rooms = []) => [
    { ...rooms.find((room) => room.code === code), ...changes, code, savedAt: Date.now() },
    ...rooms.filter((room) => room.code !== code),
  ]);
}

export function forgetRoom(code: string): void {
  savedRooms.update((rooms) => rooms?.filter((room) => room.code !== code));
}

export function forgetRoomPlayer(code: string): void {
  rememberRoom(code, { player: undefined, playerToken: undefined });
}

/** Takes this device's player out of a room, with their name and results. */
export async function eraseFromRoom({ code, player, playerToken }: SavedRoom): Promise<void> {
  if (!player || !playerToken) return;
  try {
    await removePlayer({ code, token: playerToken }, player.id);
  } catch (error) {
    const isGoneAlready = error instanceof Refusal && error.status === 404;
    if (!isGoneAlready) throw error;
  }
  // The token stays, so that the room can say what became of it.
  rememberRoom(code, { player: undefined });
}
