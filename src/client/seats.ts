/** The players of this device. The page that changes the seat must reload; the others do so themselves. */
import { knownPlayer, savedPlayerAt, type Player } from './player.ts';
import { savedErasures, savedSeat, SEAT, seatOfKey } from './saved.ts';
import { inStorage } from './stored.ts';

export interface Seat extends Player {
  seat: number;
  /** The name, or words for the lack of one, numbered if another player here has the same. */
  label: string;
}

const storedKeys = (): string[] => inStorage(() => Object.keys(localStorage)) ?? [];
const keysAt = (seat: number): string[] => storedKeys().filter((key) => seatOfKey(key) === seat);

function takenSeats(): number[] {
  return [...new Set(storedKeys().flatMap((key) => seatOfKey(key) ?? []))].sort((a, b) => a - b);
}

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A seat that holds nothing but an unused key is nobody's: looking at a page can make one. */
export function allPlayers(): Seat[] {
  const players = takenSeats().flatMap((seat) => {
    const player = seat === SEAT ? knownPlayer() : savedPlayerAt(seat).load();
    return player && (player.name || keysAt(seat).length > 1) ? { ...player, seat } : [];
  });
  return players.map((player) => {
    const namesakes = players.filter(({ name }) => isSameName(name, player.name));
    const name = player.name || 'Guest';
    const label = namesakes.length > 1 ? `${name} (${namesakes.indexOf(player) + 1})` : name;
    return { ...player, label };
  });
}

export const otherPlayers = (): Seat[] => allPlayers().filter(({ seat }) => seat !== SEAT);

/** Says whether the choice could be stored. */
export function switchSeat(seat: number): boolean {
  return savedSeat.update(() => seat);
}

/** Seats a player, or finds the seat that their key has already. Gives none if storage is full. */
export function seatFor(key: string, name: string): number | undefined {
  const seats = takenSeats();
  const known = seats.find((seat) => savedPlayerAt(seat).load()?.key === key);
  if (known !== undefined) return known;
  const seat = Math.max(SEAT, ...seats) + 1;
  return savedPlayerAt(seat).save({ key, name }) ? seat : undefined;
}

export function seatPlayer(key: string, name: string): boolean {
  const seat = seatFor(key, name);
  return seat !== undefined && switchSeat(seat);
}

/**
 * Removes all that this device keeps for the present player, in every game, and hands the device to
 * whoever has been on it longest. Gives that player, if anyone is left.
 */
export function leaveSeat(): Seat | undefined {
  for (const key of keysAt(SEAT)) localStorage.removeItem(key);
  savedErasures.update((count = 0) => count + 1);
  const others = otherPlayers();
  const heir = others.find(({ name }) => name) ?? others.at(0);
  if (heir) switchSeat(heir.seat);
  return heir;
}
