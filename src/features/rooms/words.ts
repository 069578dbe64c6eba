import type { LevelResult } from '#engine/play/result.ts';
import type { RoomBody, SeatBody } from '#games/labyrinth/room/room-api.ts';
import { isRanked, type RoomSettings } from '#engine/room/settings.ts';
import type { Standing } from '#engine/room/standings.ts';
import { formatClock, formatCount, formatList } from '#formats/words.ts';

const HOUR = 3600;
const DAY = 24 * HOUR;
const ORDINAL_ENDINGS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

/** "ABC 234". */
export const spacedCode = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

export const ordinal = (rank: number): string =>
  `${rank}${ORDINAL_ENDINGS[ordinals.select(rank)] ?? 'th'}`;

/** "Levels 1 to 5, with 10 minutes to play". */
export function rulesOf(settings: RoomSettings, saysHowLong = true): string {
  const { pace, fromLevel, toLevel, minutes, days, mazeCount, scoring } = settings;
  const levels = fromLevel === toLevel ? `Level ${fromLevel}` : `Levels ${fromLevel} to ${toLevel}`;
  const mazes = mazeCount ? formatCount(mazeCount, 'maze') : levels;
  if (pace === 'anytime')
    return saysHowLong ? `${mazes}, open for ${formatCount(days, 'day')}` : mazes;
  if (scoring === 'care') return `${mazes}, at your own pace`;
  return `${mazes}, with ${formatCount(minutes, 'minute')} to play`;
}

const TEAM_NAMES = ['Foxes', 'Owls', 'Otters', 'Bees', 'Hares', 'Whales', 'Tigers', 'Frogs'];
export const teamName = (team: number): string => TEAM_NAMES[team - 1];

export const STATUS_WORDS: Record<Standing['status'], string> = {
  absent: 'Absent',
  'not-started': 'Not started',
  partly: 'Partly',
  done: 'Done',
};

export const DEPARTURE_WORDS = {
  removed: 'The host has removed you from this room.',
  erased: 'You have erased yourself from this room.',
  moved: 'Your seat has moved to another device.',
};

/** From here on, the time left is shown as a warning. */
export const LAST_SECONDS = 30;

/** "9:05", "5 hours" or "6 days". */
export function formatTimeLeft(seconds: number): string {
  if (seconds >= 2 * DAY) return formatCount(Math.round(seconds / DAY), 'day');
  if (seconds >= 2 * HOUR) return formatCount(Math.round(seconds / HOUR), 'hour');
  return formatClock(seconds);
}

/** With the verb for one or for several. Nothing if nobody has a point. */
function winnersWho(
  standings: readonly Standing[],
  one: string,
  several: string,
): string | undefined {
  const winners = standings.filter(({ rank, points }) => rank === 1 && points > 0);
  // Isolated, or a name that is written from right to left would reorder the sentence.
  const names = winners.map(({ name }) => `\u2068${name}\u2069`);
  if (names.length > 2) return `${names.length} players ${several}`;
  return names.length === 0
    ? undefined
    : `${formatList(names)} ${names.length === 1 ? one : several}`;
}

/** "Ada leads after 3 rounds". */
export function leadersOf(overall: readonly Standing[], rounds: number): string {
  return `${winnersWho(overall, 'leads', 'lead') ?? 'No points'} after ${rounds} rounds`;
}

/** "Ada wins round 2". */
export function verdictOf({ round, standings, teams, settings, roundSettings }: RoomBody): string {
  const rules = roundSettings ?? settings;
  if (isRanked(rules))
    return `${winnersWho(standings, 'wins', 'share') ?? 'Nobody scored in'} round ${round}`;
  const best = (teams ?? []).filter(({ rank, points }) => rank === 1 && points > 0);
  if (best.length === 0) return `Round ${round} is over`;
  const names = formatList(best.map(({ team }) => teamName(team)));
  return best.length === 1
    ? `The ${names} win round ${round}`
    : `The ${names} share round ${round}`;
}

/** "2nd of 28". */
export function placeOf({ rank }: Standing, { standings }: RoomBody): string {
  return `${ordinal(rank)} of ${standings.filter(({ status }) => status !== 'absent').length}`;
}

interface Reader {
  seat?: SeatBody;
  /** Absent for a player who has left. */
  standing?: Standing;
  isHost: boolean;
}

/** What heads a room's page. `state` is by this device's clock. */
export function headingOf(
  room: RoomBody,
  state: RoomBody['state'] | undefined,
  { seat, standing, isHost }: Reader,
): string {
  const rules = room.roundSettings ?? room.settings;
  const isHomework = rules.pace === 'anytime';
  if (seat?.presence === 'left') return 'You have left';
  if (!standing && !isHost) {
    if (room.locked) return 'Locked';
    if (room.you.gone === 'removed') return 'You are out of this room';
    if (state === 'finished' && isHomework) return 'This homework has closed';
    return isRanked(rules) && !isHomework ? 'Join the race' : 'Join the room';
  }
  if (state === 'finished') return verdictOf(room);
  if (state === 'playing') {
    if (!standing?.finished) return `Round ${room.round} is on`;
    // Under `care` a maze that was given up is only skipped.
    const hasMazesLeft = rules.scoring === 'care' && standing.status !== 'done';
    return hasMazesLeft ? 'You have tried every maze' : 'You have finished';
  }
  if (!isHost) return 'You are in';
  return room.players.some(({ presence }) => presence === 'here')
    ? 'Start when all are in'
    : 'Your room is ready';
}

export const careTitle = ({ level, outcome }: LevelResult): string =>
  outcome === 'solved' ? `Level ${level} done` : `Level ${level} skipped`;
