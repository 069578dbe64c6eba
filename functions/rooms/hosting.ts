/** What the host decides: the settings, and when rounds start and end. */
import { roundTimes, stateOf, type Round } from '#engine/room/round.ts';
import { isUnderWay } from '#engine/room/state.ts';
import {
  DEFAULT_SETTINGS,
  levelsOf,
  MAX_DAYS,
  MAX_HOST_TEXT_LENGTH,
  type RoomSettings,
} from '#engine/room/settings.ts';
import { standingsOf } from '#engine/room/standings.ts';
import { nameFault, tidyName } from '#formats/names.ts';
import { DAY_MS } from '../shared/calendar.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret } from '../shared/secrets.ts';
import { requireHost, requireRound, type RoomCall } from './access.ts';
import type { ChangeRoomRequest } from './contract.ts';
import { makeMazes } from './mazes.ts';
import { dealTeams, noteTeams, readRoster, requireRoomFor, seatRoster } from './roster.ts';
import type { MazeRow, RoomRow, RoomStore } from './store.ts';

export type NewRoom = Pick<RoomRow, 'code' | 'hostTokenHash' | 'settings'> &
  Pick<ChangeRoomRequest, 'mazes' | 'roster'>;

type SettingChanges = Omit<ChangeRoomRequest, 'locked' | 'roster'>;

/** The levels of a round: the host's own mazes, or some of the ten. */
function levelsAfter(
  { fromLevel, toLevel, mazeCount }: RoomSettings,
  changes: SettingChanges,
): Pick<RoomSettings, 'fromLevel' | 'toLevel' | 'mazeCount'> {
  const { mazes } = changes;
  const namesLevels = changes.fromLevel !== undefined || changes.toLevel !== undefined;
  if (mazes && namesLevels) {
    throw new Problem('invalid_body', 'Send either mazes, or fromLevel and toLevel.');
  }
  if (mazes) return { fromLevel: 1, toLevel: mazes.length, mazeCount: mazes.length };
  if (mazes === undefined && !namesLevels) return { fromLevel, toLevel, mazeCount };
  const before = mazeCount ? DEFAULT_SETTINGS : { fromLevel, toLevel };
  const [from, to] = [changes.fromLevel ?? before.fromLevel, changes.toLevel ?? before.toLevel];
  if (from <= to) return { fromLevel: from, toLevel: to, mazeCount: undefined };
  const detail = `toLevel must be at least fromLevel, and they would be ${to} and ${from}.`;
  throw new Problem('invalid_body', detail);
}

export function withChanges(settings: RoomSettings, changes: SettingChanges): RoomSettings {
  const { mazes, ...plain } = changes;
  const title = tidyName(changes.title ?? settings.title);
  const fault = title && nameFault(title, MAX_HOST_TEXT_LENGTH);
  if (fault) throw new Problem('invalid_body', `title follows the rules of a name. ${fault}`);
  return { ...settings, ...plain, title, ...levelsAfter(settings, { ...plain, mazes }) };
}

export async function setUpRoom(
  store: RoomStore,
  { mazes: links, roster, ...fields }: NewRoom,
  now: number,
): Promise<void> {
  const settings = { ...DEFAULT_SETTINGS, ...fields.settings };
  const names = readRoster(roster ?? []);
  const mazes = settings.pace === 'anytime' ? await makeMazes(links ?? []) : [];
  const hasRoster = names.length > 0;
  const room = { ...fields, settings, locked: false, rounds: 0, usedAt: now };
  const call = { store, now, tokenHash: room.hostTokenHash, room: withRoster(room, hasRoster) };
  store.saveRoom(call.room);
  if (links) store.saveLinks(links);
  seatRoster(call, names);
  // Nobody waits for anybody at this pace, so the code works as soon as it is handed out.
  if (settings.pace === 'anytime') openRound(call, mazes);
}

function withRoster(room: RoomRow, hasRoster: boolean): RoomRow {
  return { ...room, hasRoster, hadRoster: hasRoster || room.hadRoster };
}

/** Everything is checked before anything is changed. */
export async function changeRoom(
  call: RoomCall,
  { locked = call.room.locked, roster, ...changes }: ChangeRoomRequest,
): Promise<void> {
  requireHost(call);
  const { store, room } = call;
  const settings = withChanges(room.settings, changes);
  const names = roster === undefined ? undefined : readRoster(roster ?? []);
  if (names) requireRoomFor(store, names);
  if (changes.mazes && JSON.stringify(changes.mazes) !== JSON.stringify(store.links)) {
    // A trial, so that the host hears of a maze that can't be made now and not in front of a class.
    await makeMazes(changes.mazes);
    store.saveLinks(changes.mazes);
  }
  if (names) seatRoster(call, names);
  if (settings.teams !== room.settings.teams) dealTeams(call, settings.teams);
  store.saveRoom({ ...(names ? withRoster(room, names.length > 0) : room), locked, settings });
}

export function openScreen(call: RoomCall, screenTokenHash: string): void {
  requireHost(call);
  if (call.room.screenTokenHash !== screenTokenHash)
    call.store.saveRoom({ ...call.room, screenTokenHash });
}

export async function startRound(call: RoomCall, number: number): Promise<void> {
  requireHost(call);
  const { store, room, now } = call;
  if (number <= room.rounds) return;
  if (number > room.rounds + 1) {
    const detail = `Rounds go in order: the next is ${room.rounds + 1}, not ${number}.`;
    throw new Problem('round_out_of_order', detail);
  }
  if (isUnderWay(stateOf(store.latestRound, now))) {
    throw new Problem('round_not_finished', `End round ${room.rounds} before starting another.`);
  }
  openRound(call, await makeMazes(store.links ?? []));
}

/** A round carries only points that were scored as its own are, so no total shows a private mark. */
function carriedInto({ scoring }: RoomSettings, store: RoomStore): Round['carried'] {
  const round = store.rounds.findLast(({ settings }) => settings.scoring === scoring);
  const standings = round ? standingsOf(store.entrants(round), round) : [];
  return Object.fromEntries(standings.map(({ id, total }) => [id, total]));
}

function openRound(call: RoomCall, mazes: readonly MazeRow[]): void {
  const { store, room, now } = call;
  const { settings } = room;
  const number = room.rounds + 1;
  noteTeams(call);
  for (const [index, maze] of mazes.entries()) store.saveMaze(number, index + 1, 'usual', maze);
  const seeds = levelsOf(settings).map((_, index) => mazes.at(index)?.seed ?? randomSecret());
  const carried = carriedInto(settings, store);
  store.saveRound({ number, settings, seeds, carried, ...roundTimes(settings, now) });
  store.saveRoom({ ...room, rounds: number });
}

export function endRound(call: RoomCall, number: number): void {
  requireHost(call);
  const round = requireRound(call, number);
  if (call.now < round.endsAt) call.store.saveRound({ ...round, endsAt: call.now });
}

/** The latest homework can be opened again, for a pupil who missed it. */
export function moveDeadline(call: RoomCall, { r, endsAt }: { r: number; endsAt: number }): void {
  requireHost(call);
  const { store, room, now } = call;
  const round = requireRound(call, r);
  if (endsAt === round.endsAt) return;
  if (endsAt <= Math.max(now, round.startsAt) || endsAt > now + MAX_DAYS * DAY_MS) {
    throw new Problem('invalid_body', `endsAt must lie in the next ${MAX_DAYS} days.`);
  }
  if (now < round.endsAt) return store.saveRound({ ...round, endsAt });
  if (r < room.rounds || round.settings.pace === 'together') {
    throw new Problem('round_finished', `Round ${r} is over, and can't be opened again.`);
  }
  for (const { id, progress } of store.entrants(round)) {
    if (!progress.openLevel) continue;
    // A level's clock stands still while the round is closed, and a further try is dropped.
    const startedAt = progress.openLevel.startedAt + now - round.endsAt;
    const openLevel = progress.openLevel.again ? null : { ...progress.openLevel, startedAt };
    store.saveProgress(round, id, { ...progress, openLevel });
  }
  store.saveRound({ ...round, endsAt, teamOf: undefined, wasReopened: true });
}
