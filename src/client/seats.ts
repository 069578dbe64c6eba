/** The players of this device. The page that changes the seat must reload; the others do so themselves. */
import { savedPlayerAt, type Player } from './player.ts';
import { savedErasures, savedSeat, SEAT, seatOfKey } from './saved.ts';
import { inStorage } from './stored.ts';

export interface Seat extends Player {
  seat: number;
}

const storedKeys = (): string[] => inStorage(() => Object.keys(localStorage)) ?? [];

function takenSeats(): number[] {
  return [...new Set(storedKeys().flatMap((key) => seatOfKey(key) ?? []))].sort((a, b) => a - b);
}

export function otherPlayers(): Seat[] {
  return takenSeats()
    .filter((seat) => seat !== SEAT)
    .flatMap((seat) => {
      const player = savedPlayerAt(seat).load();
      return player ? { ...player, seat } : [];
    });
}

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
  return savedPlayerAt(seat).save({ key, name, records: [] }) ? seat : undefined;
}

export function seatPlayer(key: string, name: string): boolean {
  const seat = seatFor(key, name);
  return seat !== undefined && switchSeat(seat);
}

/** Removes all that this device keeps for the present player, in every game. */
export function clearSeat(): void {
  for (const key of storedKeys()) if (seatOfKey(key) === SEAT) localStorage.removeItem(key);
  savedErasures.update((count = 0) => count + 1);
}

/** Clears the seat, and hands the device back if there is no doubt about whose it is. */
export function leaveSeat(): void {
  clearSeat();
  const others = otherPlayers();
  if (others.length === 1) switchSeat(others[0].seat);
}
