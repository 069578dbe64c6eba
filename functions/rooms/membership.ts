/** Joining, moving to another device, leaving and being removed. */
import { hasBegun } from '#engine/room/attempt.ts';
import { codeFrom, CODE_LENGTH, readCode } from '#engine/room/code.ts';
import {
  fingerprintOf,
  givenName,
  isNameTaken,
  likenessOf,
  shortNames,
} from '#engine/room/names.ts';
import { MAX_PLAYERS } from '#engine/room/settings.ts';
import { acceptName } from '../runs/names.ts';
import { DAY_MS } from '../shared/calendar.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret } from '../shared/secrets.ts';
import { requireOwnSeat, requireSeat, viewerOf, type RoomCall } from './access.ts';
import type { JoinedBody, JoinRequest, PassBody } from './contract.ts';
import { newSeat, teamForNewcomer } from './roster.ts';
import { isTaken, sharedName, type Departure, type Seat } from './store.ts';

/** Long enough for a pass that a teacher sends home. */
const PASS_LIFE_MS = DAY_MS;

type Wish = Omit<JoinRequest, 'token'>;

export function join(
  call: RoomCall,
  { tokenHash, ...wish }: Wish & { tokenHash: string },
): Omit<JoinedBody, 'token'> {
  const { store, room } = call;
  if (tokenHash === room.hostTokenHash || tokenHash === room.screenTokenHash) {
    throw new Problem('invalid_body', "token must not be the host's or the big screen's.");
  }
  const known = store.playerWith(tokenHash);
  if (known) {
    requireNoOtherSeat(call, known, wish);
    if (known.hasLeft) store.saveSeat({ ...known, hasLeft: false });
    return { id: known.id, name: sharedName(known) };
  }
  const seat =
    wish.pass === undefined ? freeSeat({ ...call, tokenHash }, wish) : passedSeat(call, wish.pass);
  if (isTaken(seat)) noteDeparture(call, seat, 'moved');
  store.saveSeat({
    ...seat,
    tokenHash,
    joinedAt: isTaken(seat) ? seat.joinedAt : call.now,
    team: seat.team ?? teamForNewcomer(call),
    hasLeft: false,
    pass: undefined,
  });
  return { id: seat.id, name: sharedName(seat) };
}

/** Otherwise the second child on a device would silently play as the first. */
function requireNoOtherSeat(call: RoomCall, own: Seat, { seat, pass }: Wish): void {
  const wanted = pass === undefined ? seat : seatWithPass(call, pass)?.id;
  if (wanted === undefined || wanted === own.id) return;
  throw new Problem('invalid_body', 'token belongs to another player here. Send a new one.');
}

function seatWithPass({ store, now }: RoomCall, typed: string): Seat | undefined {
  const text = readCode(typed);
  return store.seats.find(({ pass }) => pass && pass.text === text && now < pass.expiresAt);
}

function passedSeat(call: RoomCall, typed: string): Seat {
  const seat = seatWithPass(call, typed);
  if (seat) return seat;
  throw new Problem('wrong_pass', 'This pass is wrong, used or too old. Ask for a new one.');
}

function freeSeat(call: RoomCall, wish: Wish): Seat {
  const { store, room } = call;
  if (viewerOf(call).gone === 'removed') throw removed();
  if (room.locked) throw new Problem('room_locked', 'The host has locked this room.');
  if (room.hasRoster || wish.seat !== undefined) return seatOnRoster(call, wish);
  if (store.seats.length >= MAX_PLAYERS) {
    throw new Problem('room_full', `A room holds ${MAX_PLAYERS} players, and this one is full.`);
  }
  const taken = store.seats.map(({ name }) => name);
  if (room.settings.names === 'given') return newSeat(call, givenName(taken, randomSecret()));
  const name = acceptName(wish.name ?? '');
  if (isNameTaken(name, taken)) throw nameTaken();
  const earlier = (reason: Departure['reason']): Departure | undefined => {
    const fingerprint = fingerprintOf(name, room.code);
    return store.departures.findLast(
      (one) => one.reason === reason && one.fingerprint === fingerprint,
    );
  };
  if (earlier('removed')) {
    throw new Problem('name_taken', 'The host has removed a player of that name from this room.', {
      reason: 'removed',
    });
  }
  return { ...newSeat(call, name), erasedAt: earlier('erased')?.at };
}

function seatOnRoster(call: RoomCall, { seat: id, name = '' }: Wish): Seat {
  const { seats } = call.store;
  const names = seats.map((seat) => seat.name);
  const among = (list: string[]): Seat | undefined =>
    seats[list.map(likenessOf).indexOf(likenessOf(name))];
  const shortened = shortNames(names);
  const seat = id === undefined ? (among(names) ?? among(shortened)) : requireSeat(call, id);
  if (!seat) throw new Problem('not_on_roster', "That name is not on the host's list.");
  if (isTaken(seat)) throw nameTaken();
  // Anyone with the code can take a free seat, and must not learn a child's family name by it.
  return { ...seat, shortName: among(names) === seat ? undefined : shortened[seats.indexOf(seat)] };
}

const removed = (): Problem =>
  new Problem('player_removed', 'The host has removed you from this room.');

const nameTaken = (): Problem =>
  new Problem(
    'name_taken',
    'Someone in this room has that name. If it is you, get a pass on your other device or from the host, and join with that.',
  );

function noteDeparture(call: RoomCall, seat: Seat, reason: Departure['reason']): void {
  const { store, room, now } = call;
  const fingerprint = fingerprintOf(seat.name, room.code);
  const { tokenHash } = seat;
  store.addDeparture({ reason, tokenHash, fingerprint, at: now, round: room.rounds });
}

/** A pass that is still good is given again, so that the host's and the player's screens agree. */
export function givePass(call: RoomCall, id: string): PassBody {
  const seat = requireOwnSeat(call, id);
  let text = seat.pass && seatWithPass(call, seat.pass.text) === seat ? seat.pass.text : undefined;
  while (text === undefined) {
    const fresh = codeFrom(crypto.getRandomValues(new Uint8Array(CODE_LENGTH)));
    if (!seatWithPass(call, fresh)) text = fresh;
  }
  const expiresAt = call.now + PASS_LIFE_MS;
  call.store.saveSeat({ ...seat, pass: { text, expiresAt } });
  return { pass: text, expiresAt: new Date(expiresAt).toISOString() };
}

const vacated = (seat: Seat): Seat => ({ ...seat, tokenHash: '', hasLeft: false, pass: undefined });

/** A seat on the roster in which nothing was played is free again: its name was tapped by mistake. */
export function leave(call: RoomCall, id: string): void {
  const { store } = call;
  if (!isTaken(requireSeat(call, id))) return;
  const seat = requireOwnSeat(call, id);
  const hasPlayed = store.rounds.some((round) => hasBegun(store.progress(round, id)));
  store.saveSeat(seat.isOnRoster && !hasPlayed ? vacated(seat) : { ...seat, hasLeft: true });
}

/** Every result goes. So does the name, unless the player erases a seat on the host's list. */
export function removePlayer(call: RoomCall, id: string): void {
  const { store, now } = call;
  const seat = requireOwnSeat(call, id);
  const reason = viewerOf(call).role === 'host' ? 'removed' : 'erased';
  if (isTaken(seat)) noteDeparture(call, seat, reason);
  store.removeResults(id);
  if (reason === 'erased' && seat.isOnRoster) store.saveSeat({ ...vacated(seat), erasedAt: now });
  else store.removeSeat(id);
}
