/** Joining and leaving. */
import { newPlayerId } from '#engine/room/ids.ts';
import { givenName, isNameTaken } from '#engine/room/names.ts';
import { MAX_PLAYERS } from '#engine/room/settings.ts';
import { acceptName } from '../runs/names.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret } from '../shared/secrets.ts';
import { requireHostOr, type RoomCall } from './access.ts';
import type { JoinedBody } from './contract.ts';

const RANDOM_PART_LENGTH = 8;

export function join(
  call: RoomCall,
  { name, tokenHash }: { name?: string; tokenHash: string },
): Omit<JoinedBody, 'token'> {
  const { store, room, now } = call;
  const known = store.playerWith(tokenHash);
  if (known) return { id: known.id, name: known.name };
  if (room.locked) throw new Problem('room_locked', 'The host has locked this room.');
  if (store.players.length >= MAX_PLAYERS) {
    throw new Problem('room_full', `A room holds ${MAX_PLAYERS} players, and this one is full.`);
  }
  const ids = store.players.map(({ id }) => id);
  const player = {
    id: newPlayerId(ids, randomSecret().slice(0, RANDOM_PART_LENGTH)),
    name: chooseName(call, name),
  };
  store.addPlayer({ ...player, tokenHash, joinedAt: now });
  return player;
}

function chooseName({ store, room }: RoomCall, wish: string | undefined): string {
  const taken = store.players.map(({ name }) => name);
  if (room.settings.names === 'given') return givenName(taken, randomSecret());
  const name = acceptName(wish ?? '');
  if (!isNameTaken(name, taken)) return name;
  throw new Problem('name_taken', 'Someone in this room has that name. Please choose another.');
}

export function removePlayer(call: RoomCall, id: string): void {
  const player = call.store.players.find((one) => one.id === id);
  if (!player) throw new Problem('player_not_found', 'No player in this room has this id.');
  requireHostOr(call, player);
  call.store.removePlayer(call.room, id);
}
