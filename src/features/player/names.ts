/** Names are put to the server at once, so that none is taken here that saving a record would refuse. */
import { Outage, renameRecords } from '#client/api.ts';
import { renamePlayer, type Player } from '#client/player.ts';
import { randomSecret } from '#client/random-text.ts';
import { allPlayers, isSameName, otherPlayers, seatPlayer, type Seat } from '#client/seats.ts';
import { deviceRecords } from '#games/labyrinth/session/device-records.ts';
import { STORAGE_FAULT } from './words.ts';

function refuseNamesake(name: string, players: Seat[]): void {
  if (players.some((player) => isSameName(player.name, name)))
    throw new Error(`${name} plays on this device already. Add an initial to tell you apart.`);
}

/** With no record to change, a name can be taken offline too. */
function ignoreOutage(error: unknown): void {
  if (!(error instanceof Outage)) throw error;
}

/** Throws an error for the player to read, and then the name is as it was. */
export async function rename({ key }: Player, name: string): Promise<void> {
  refuseNamesake(name, otherPlayers());
  const renaming = renameRecords(key, name);
  await (deviceRecords().length > 0 ? renaming : renaming.catch(ignoreOutage));
  if (!renamePlayer(name)) throw new Error(STORAGE_FAULT);
}

export async function addPlayer(name: string): Promise<void> {
  refuseNamesake(name, allPlayers());
  const key = randomSecret();
  await renameRecords(key, name).catch(ignoreOutage);
  if (!seatPlayer(key, name)) throw new Error(STORAGE_FAULT);
}
