/** The room, as each kind of caller may see it. */
import { doorsOf, hasBegun, notBegun } from '#engine/room/attempt.ts';
import { progressEveryMs } from '#engine/room/live.ts';
import { shortNames } from '#engine/room/names.ts';
import { mayTryAgain, stateOf, type Round } from '#engine/room/round.ts';
import { isUnderWay } from '#engine/room/state.ts';
import { levelsOf, type RoomSettings } from '#engine/room/settings.ts';
import { standingsOf, type Standing } from '#engine/room/standings.ts';
import { teamStandings } from '#engine/room/teams.ts';
import { isPrivate, viewerOf, type RoomCall } from './access.ts';
import type { RoomBody, SeatBody } from './contract.ts';
import { isTaken, sharedName, type RoomStore, type Seat } from './store.ts';

type Reading = Omit<RoomCall, 'tokenHash'>;

export const momentOf = (time: number): string => new Date(time).toISOString();

export function teamIn(round: Round | undefined, seat: Seat): number | undefined {
  return round?.teamOf ? round.teamOf[seat.id] : seat.team;
}

function sharedSeat(seat: Seat): SeatBody {
  const presence = !isTaken(seat) ? 'awaited' : seat.hasLeft ? 'left' : 'here';
  return { id: seat.id, name: sharedName(seat), presence, team: seat.team };
}

export function hostsSeat(seat: Seat): SeatBody {
  const { name, difficulty = 'usual', erasedAt } = seat;
  return {
    ...sharedSeat(seat),
    name,
    difficulty,
    erasedAt: erasedAt ? momentOf(erasedAt) : undefined,
  };
}

export function erasuresOf({ departures }: RoomStore): NonNullable<RoomBody['erasures']> {
  const erasures = departures.filter(({ reason }) => reason === 'erased');
  return erasures.map(({ at, round }) => ({ at: momentOf(at), round }));
}

/** A player who was absent, or who left before beginning, does not count against a team. */
export function teamsOf(
  { players }: RoomStore,
  round: Round | undefined,
  standings: readonly Standing[],
): RoomBody['teams'] {
  const byId = new Map(standings.map((standing) => [standing.id, standing]));
  const members = players.flatMap((seat) => {
    const { status = 'absent', points = 0 } = byId.get(seat.id) ?? {};
    const counts = status !== 'absent' && !(seat.hasLeft && status === 'not-started');
    return counts ? { team: teamIn(round, seat), points } : [];
  });
  const teams = teamStandings(members);
  return teams.length > 0 ? teams : undefined;
}

function latestStandings({ store, room: { settings } }: Reading): Standing[] {
  const round = store.latestRound;
  if (round) return standingsOf(store.entrants(round), round);
  const waiting = store.players.map(({ id, name }) => ({ id, name, progress: notBegun(settings) }));
  return standingsOf(waiting, { settings, carried: {} });
}

function classProgress(store: RoomStore, round: Round): RoomBody['progress'] {
  const levels = levelsOf(round.settings).length;
  const attempts = store
    .entrants(round)
    .filter(({ isAbsent, hasLeft, progress }) => !isAbsent && (!hasLeft || hasBegun(progress)))
    .map(({ progress }) => progress);
  return {
    doors: attempts.reduce((sum, attempt) => sum + doorsOf(attempt), 0),
    ofDoors: attempts.length * levels,
    finished: attempts.filter(({ results }) => results.length === levels).length,
    ofPlayers: attempts.length,
  };
}

function freeSeats({ store: { seats }, room }: Reading): RoomBody['seats'] {
  if (!room.hasRoster) return undefined;
  const names = shortNames(seats.map(({ name }) => name));
  const free = seats.flatMap((seat, index) =>
    isTaken(seat) ? [] : { id: seat.id, name: names[index] },
  );
  return room.locked ? [] : free;
}

/** Does once what is the same for all, since a change goes to every socket. */
export function roomViews({
  store,
  now,
  room: found,
}: Reading): (tokenHash: string | undefined) => RoomBody {
  // As it is now, since the call that asks may just have changed it.
  const room = store.room ?? found;
  const reading = { store, room, now };
  const round = store.latestRound;
  const state = stateOf(round, now);
  const isRace = round && isUnderWay(state) && showsProgress(round.settings);
  const forAll = {
    code: room.code,
    settings: room.settings,
    locked: room.locked,
    private: isPrivate(reading),
    state,
    round: room.rounds,
    roundSettings: round?.settings,
    startsInMs: round && state === 'countdown' ? round.startsAt - now : undefined,
    endsInMs: round && isUnderWay(state) ? round.endsAt - now : undefined,
    endsAt: round && momentOf(round.endsAt),
    mayTryAgain: round && mayTryAgain(round, now),
    progressEveryMs: isRace ? progressEveryMs(store.players.length) : undefined,
    seats: freeSeats(reading),
  };
  const standings = latestStandings(reading);
  const players = store.players.map(sharedSeat);
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const forMembers = {
    ...forAll,
    players,
    standings: standings.map((one) => ({ ...one, name: names.get(one.id) ?? '' })),
    teams: teamsOf(store, round, standings),
    progress: round && classProgress(store, round),
  };

  return (tokenHash) => {
    const you = viewerOf({ store, room, tokenHash });
    if (you.role === 'host') return { you, ...forMembers, standings, ...forHost(reading) };
    if (you.role === 'visitor' && forAll.private)
      return { you, ...forAll, players: [], standings: [] };
    if ((round ?? room).settings.scoring !== 'care') return { you, ...forMembers };
    const own = forMembers.standings
      .filter(({ id }) => id === you.id)
      .map((one) => ({ ...one, rank: 0 }));
    // The mean of one or two would give a pupil's private score away, and so would each rise of it.
    const showsMeans = !isUnderWay(state) && forMembers.teams?.every(({ size }) => size > 2);
    const teams = showsMeans ? forMembers.teams : undefined;
    return { you, ...forMembers, standings: own, teams };
  };
}

function forHost({ store, room }: Reading): Partial<RoomBody> {
  const listed = store.seats.filter(({ isOnRoster }) => isOnRoster);
  return {
    settings: { ...room.settings, mazes: store.links },
    players: store.seats.map(hostsSeat),
    roster: room.hasRoster ? listed.map(({ name }) => name) : undefined,
    erasures: erasuresOf(store),
  };
}

export function readRoom(call: RoomCall): RoomBody {
  return roomViews(call)(call.tokenHash);
}

/** In homework nobody watches the lanes, so progress is worth its messages only for rivals' pawns. */
function showsProgress(settings: RoomSettings): boolean {
  return settings.scoring !== 'care' && (settings.pace === 'together' || settings.showRivals);
}
