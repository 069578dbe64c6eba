/** The shapes of a room and its seats. `round-contract.ts` has those of its rounds. */
import { z } from '@hono/zod-openapi';
import { STATUSES } from '#engine/room/attempt.ts';
import { ROOM_STATES } from '#engine/room/state.ts';
import {
  DIFFICULTIES,
  MAX_DAYS,
  MAX_HOST_TEXT_LENGTH,
  MAX_MAZES,
  MAX_MINUTES,
  MAX_PLAYERS,
  MAX_TEAMS,
  NAME_SOURCES,
  PACES,
  SCORINGS,
} from '#engine/room/settings.ts';
import type { Whereabouts } from '#engine/room/track.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { PICTURE_NAMES } from '#formats/print/pictures/index.ts';
import { RecordRequest } from '../runs/contract.ts';
import { AN_OBJECT, Flag, oneOf, secret } from '../shared/contract.ts';
import { TOKEN_LENGTHS } from '../shared/vocabulary.ts';

function between(min: number, max: number): z.ZodInt {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error, abort: true }).min(min, { error }).max(max, { error });
}

const Text = z.string({ error: 'must be a string' });

function textList(min: number, max: number, of: string): z.ZodNullable<z.ZodArray<z.ZodString>> {
  const error = `must be a list of ${min} to ${max} ${of}, or null`;
  return z.array(Text, { error }).min(min, { error }).max(max, { error }).nullable();
}

export const RoomLevel = z.int().min(1).max(MAX_MAZES);
export const Moment = z.iso.datetime();

export const RoomParams = z.object({
  code: z.string().describe('In any case, and with any spaces.'),
});
export const RoomPlayerParams = RoomParams.extend({ id: z.string() });

const settings = {
  pace: oneOf(PACES).describe(
    '`together`: the host starts each round. `anytime`: a round is open for days, the first from the start.',
  ),
  fromLevel: between(1, LEVEL_COUNT),
  toLevel: between(1, LEVEL_COUNT),
  minutes: between(1, MAX_MINUTES).describe('How long a round lasts at the pace `together`.'),
  days: between(1, MAX_DAYS).describe('How long a round lasts at the pace `anytime`.'),
  names: oneOf(NAME_SOURCES).describe(
    'With `given`, the room hands out names and stores none that is sent.',
  ),
  showRivals: Flag.describe("Whether players see each other's pawns."),
  title: Text.describe(`At most ${MAX_HOST_TEXT_LENGTH} characters. Anyone with the code sees it.`),
  scoring: oneOf(SCORINGS).describe(
    '`care`: no time limit on a level, points by the route alone, more tries, and private results.',
  ),
  teams: between(0, MAX_TEAMS)
    .refine((count) => count !== 1, { error: `must be 0, or from 2 to ${MAX_TEAMS}` })
    .describe('How many teams the players are dealt into, or 0.'),
  goal: Flag.describe('Whether the pages show one goal for the class, filled by `progress`.'),
  marks: (oneOf(['plain', ...PICTURE_NAMES]) as z.ZodType<string>).describe(
    'The pictures for the pawn and the door.',
  ),
};

export const SettingsBody = z
  .object({
    ...settings,
    toLevel: RoomLevel,
    mazeCount: RoomLevel.optional().describe('Present if the round has `mazes`.'),
    mazes: z.array(z.string()).optional().describe('As given. Only the host gets this.'),
  })
  .openapi('RoomSettings');

const setUp = {
  ...settings,
  mazes: textList(1, MAX_MAZES, 'links').describe(
    "Links to this site's mazes, whole or from the `?` on, in place of `fromLevel` and `toLevel`.",
  ),
  roster: textList(0, MAX_PLAYERS, 'names').describe('A class list. No other name can join.'),
};

export const CreateRoomRequest = z
  .object(
    {
      ...setUp,
      hostToken: secret(TOKEN_LENGTHS).describe('Random. The same token gives the same room.'),
    },
    AN_OBJECT,
  )
  .partial();
export type CreateRoomRequest = z.infer<typeof CreateRoomRequest>;

export const ChangeRoomRequest = z
  .object({ ...setUp, locked: Flag.describe('A locked room takes no new players.') }, AN_OBJECT)
  .partial();
export type ChangeRoomRequest = z.infer<typeof ChangeRoomRequest>;

export const JoinRequest = z
  .object(
    {
      name: RecordRequest.shape.name,
      seat: Text.describe("In place of a name: the `id` of one of the room's `seats`."),
      pass: Text.describe('In place of a name: moves a seat to this token. In any case.'),
      token: secret(TOKEN_LENGTHS).describe('Random. The same token gives the same player.'),
    },
    AN_OBJECT,
  )
  .partial();
export type JoinRequest = z.infer<typeof JoinRequest>;

export const ChangePlayerRequest = z
  .object(
    {
      name: Text.describe(`1 to ${MAX_HOST_TEXT_LENGTH} characters.`),
      team: between(1, MAX_TEAMS),
      difficulty: oneOf(DIFFICULTIES).describe('From the next level that the player begins.'),
    },
    AN_OBJECT,
  )
  .partial();
export type ChangePlayerRequest = z.infer<typeof ChangePlayerRequest>;

export const CreatedRoomBody = z
  .object({ code: z.string(), hostToken: z.string() })
  .openapi('CreatedRoom');
export type CreatedRoomBody = z.infer<typeof CreatedRoomBody>;

export const JoinedBody = z
  .object({ id: z.string(), name: z.string(), token: z.string() })
  .openapi('RoomPlayer');
export type JoinedBody = z.infer<typeof JoinedBody>;

export const PassBody = z.object({ pass: z.string(), expiresAt: Moment }).openapi('RoomPass');
export type PassBody = z.infer<typeof PassBody>;

export const ScreenBody = z.object({ token: z.string() }).openapi('RoomScreen');
export type ScreenBody = z.infer<typeof ScreenBody>;

/** Why a token has lost its seat. */
const DEPARTURES = ['removed', 'erased', 'moved'] as const;

const Viewer = z.object({
  role: z.enum(['host', 'screen', 'player', 'visitor']),
  id: z.string().optional().describe("A player's."),
  gone: z.enum(DEPARTURES).optional().describe("For a visitor whose token was a player's."),
});
export type Viewer = z.infer<typeof Viewer>;

export const SeatBody = z
  .object({
    id: z.string(),
    name: z.string(),
    presence: z
      .enum(['here', 'left', 'awaited'])
      .describe('`awaited` is a name on the roster that has not joined. Only the host gets those.'),
    team: z.int().optional(),
    difficulty: z.enum(DIFFICULTIES).optional().describe('Only the host gets this.'),
    erasedAt: Moment.optional().describe(
      'When someone of this name erased their results. Only the host gets this.',
    ),
  })
  .openapi('RoomSeat');
export type SeatBody = z.infer<typeof SeatBody>;

export const StandingBody = z
  .object({
    rank: z.int().describe('Equal points share a rank. 0 for a player under `care`.'),
    id: z.string(),
    name: z.string(),
    points: z.int().describe('Of this round.'),
    total: z.int().describe('Of all rounds with the same `scoring` as this one.'),
    level: RoomLevel.describe('The open or the next level; once finished, the last.'),
    finished: z.boolean().describe('Whether every level has a result.'),
    status: z
      .enum(STATUSES)
      .describe('`done` is every door reached, and `absent` is not in the room during the round.'),
    elapsedMs: z.int().describe("The time of this round's finished levels."),
  })
  .openapi('RoomStanding');

export const TeamsBody = z
  .array(z.object({ rank: z.int(), team: z.int(), size: z.int(), points: z.int() }))
  .optional()
  .describe("By the mean of their players' points in this round.");

export const ErasuresBody = z
  .array(z.object({ at: Moment, round: z.int() }))
  .describe('Each time that a player erased themselves, with the latest round at that time.');

export const RoomBody = z
  .object({
    code: z.string(),
    you: Viewer.describe('Who the token says the caller is.'),
    settings: SettingsBody.describe('For the next round.'),
    locked: z.boolean(),
    private: z.boolean().describe('If so, a visitor gets no players and no standings.'),
    state: z.enum(ROOM_STATES),
    round: z.int().describe('The latest round, or 0 in the lobby.'),
    roundSettings: SettingsBody.optional().describe('What that round was started with.'),
    startsInMs: z.int().optional().describe('During the countdown.'),
    endsInMs: z.int().optional().describe('Until the round is finished.'),
    endsAt: Moment.optional().describe("The round's deadline, or when it ended."),
    mayTryAgain: z
      .boolean()
      .optional()
      .describe('Whether a finished level can be started again now.'),
    progressEveryMs: z
      .int()
      .optional()
      .describe("How often a moving player's socket should send progress. If absent, never."),
    players: z.array(SeatBody).describe('In the order in which they were seated.'),
    standings: z
      .array(StandingBody)
      .describe('By points, then time, then the earlier result. Under `care`, only your own.'),
    teams: TeamsBody,
    progress: z
      .object({ doors: z.int(), ofDoors: z.int(), finished: z.int(), ofPlayers: z.int() })
      .optional()
      .describe("The whole class's, in this round."),
    seats: z
      .array(z.object({ id: z.string(), name: z.string() }))
      .optional()
      .describe('With a roster: the seats that can be taken, by first name and initial.'),
    roster: z.array(z.string()).optional().describe('Only the host gets this.'),
    erasures: ErasuresBody.optional(),
  })
  .openapi('Room');
export type RoomBody = z.infer<typeof RoomBody>;

const Coordinate = z.number().min(0).max(10_000);

/** What a socket may send. None of it is scored. */
export const SocketMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), token: z.string() }),
  z.object({
    type: z.literal('progress'),
    level: RoomLevel,
    along: z.number().min(0).max(1),
    at: z.object({ x: Coordinate, y: Coordinate }).optional(),
  }),
]);
export type SocketMessage = z.infer<typeof SocketMessage>;

/** What a socket is sent. */
export type News =
  | { type: 'room'; room: RoomBody }
  | { type: 'progress'; round: number; players: Record<string, Whereabouts> };
