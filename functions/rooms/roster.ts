/** What the host decides about seats: the class list, names, teams and difficulty. */
import { newPlayerId } from '#engine/room/ids.ts';
import { isNameTaken, likenessOf, shortNames } from '#engine/room/names.ts';
import { stateOf } from '#engine/room/round.ts';
import { MAX_HOST_TEXT_LENGTH, MAX_PLAYERS } from '#engine/room/settings.ts';
import { smallestTeam } from '#engine/room/teams.ts';
import { nameFault, tidyName } from '#formats/names.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret } from '../shared/secrets.ts';
import { requireHost, requireSeat, type RoomCall } from './access.ts';
import type { ChangePlayerRequest } from './contract.ts';
import { isTaken, type RoomStore, type Seat } from './store.ts';

const RANDOM_PART_LENGTH = 8;

export function newSeat({ store, now }: RoomCall, name: string): Seat {
  const ids = store.seats.map(({ id }) => id);
  const id = newPlayerId(ids, randomSecret().slice(0, RANDOM_PART_LENGTH));
  return { id, name, tokenHash: '', joinedAt: now };
}

/** A host may write a longer name than a player, and any that a pupil really has. */
const faultInName = (name: string): string | undefined => nameFault(name, MAX_HOST_TEXT_LENGTH);

/** The names as they are stored. Blank lines of a pasted list are skipped. */
export function readRoster(lines: readonly string[]): string[] {
  const names = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    const name = tidyName(line).replace(/\s+/g, ' ');
    if (name === '') continue;
    const isRepeat = names.has(likenessOf(name));
    const fault =
      faultInName(name) ??
      (isRepeat && `${name} is there twice. Add an initial to tell them apart.`);
    if (fault) {
      throw new Problem('invalid_body', `Name ${index + 1} of roster: ${fault}`, { index });
    }
    names.set(likenessOf(name), name);
  }
  return [...names.values()];
}

export function requireRoomFor({ players }: RoomStore, roster: readonly string[]): void {
  const size = new Set([...roster, ...players.map(({ name }) => name)].map(likenessOf)).size;
  if (size <= MAX_PLAYERS) return;
  const detail = `A room holds ${MAX_PLAYERS} players, and with this roster it would have ${size}.`;
  throw new Problem('room_full', detail);
}

/** Whoever has joined keeps their seat, on the list or not. */
export function seatRoster(call: RoomCall, roster: readonly string[]): void {
  const { store } = call;
  const unseated = new Map(roster.map((name) => [likenessOf(name), name]));
  for (const seat of store.seats) {
    const name = unseated.get(likenessOf(seat.name));
    const isOnRoster = unseated.delete(likenessOf(seat.name));
    if (!isOnRoster && !isTaken(seat)) store.removeSeat(seat.id);
    else if (isOnRoster !== Boolean(seat.isOnRoster) || (name && name !== seat.name))
      store.saveSeat({ ...seat, name: name ?? seat.name, isOnRoster });
  }
  for (const name of unseated.values())
    store.saveSeat({ ...newSeat(call, name), isOnRoster: true });
}

/** A finished round keeps the teams that played it. */
export function noteTeams({ store, now }: RoomCall): void {
  const round = store.latestRound;
  if (!round || round.teamOf || stateOf(round, now) !== 'finished') return;
  const teams = store.players.flatMap(({ id, team }) => (team ? [[id, team] as const] : []));
  store.saveRound({ ...round, teamOf: Object.fromEntries(teams) });
}

export function teamForNewcomer({ store, room }: RoomCall): number | undefined {
  const taken = store.players.map(({ team }) => team);
  return room.settings.teams > 0 ? smallestTeam(room.settings.teams, taken) : undefined;
}

/** Round the room in turn. A name that has not joined gets its team when it does. */
export function dealTeams(call: RoomCall, count: number): void {
  noteTeams(call);
  let dealt = 0;
  for (const seat of call.store.seats) {
    const team = count > 0 && isTaken(seat) ? (dealt++ % count) + 1 : undefined;
    if (team !== seat.team) call.store.saveSeat({ ...seat, team });
  }
}

export function changePlayer(
  call: RoomCall,
  { id, ...changes }: ChangePlayerRequest & { id: string },
): void {
  requireHost(call);
  const seat = requireSeat(call, id);
  const { teams } = call.room.settings;
  if (changes.team && changes.team > teams) {
    const detail = `team must be at most the room's number of teams, which is ${teams}.`;
    throw new Problem('invalid_body', detail);
  }
  const name = tidyName(changes.name ?? seat.name);
  const fault = faultInName(name);
  if (fault) throw new Problem('invalid_name', fault);
  const others = call.store.seats.filter((other) => other !== seat).map((other) => other.name);
  if (isNameTaken(name, others)) {
    throw new Problem('name_taken', 'Someone in this room has that name.');
  }
  if (changes.team) noteTeams(call);
  const shortName = seat.shortName && shortNames([name, ...others])[0];
  call.store.saveSeat({ ...seat, ...changes, name, shortName });
}
