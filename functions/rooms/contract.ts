import { z } from '@hono/zod-openapi';
import { LEVEL_COUNT, LEVELS } from '#engine/tiles/levels.ts';
import { ROOM_STATES } from '#engine/room/round.ts';
import { MAX_DAYS, MAX_MINUTES, MAX_ROUNDS, NAME_SOURCES, PACES } from '#engine/room/settings.ts';
import type { Whereabouts } from '#engine/room/track.ts';
import { RecordRequest, ResultBody } from '../runs/contract.ts';
import { SchemaBody } from '../schemas/contract.ts';
import {
  AN_OBJECT,
  Flag,
  Level,
  LevelText,
  oneOf,
  secret,
  wholeNumberText,
} from '../shared/contract.ts';
import { TOKEN_LENGTHS } from '../shared/vocabulary.ts';

function fromOneTo(max: number): z.ZodInt {
  const error = `must be a whole number from 1 to ${max}`;
  return z.int({ error, abort: true }).min(1, { error }).max(max, { error });
}

export const RoomParams = z.object({
  code: z.string().describe('In any case, and with any spaces.'),
});
export const RoomPlayerParams = RoomParams.extend({ id: z.string() });
export const RoundParams = RoomParams.extend({ r: wholeNumberText(1, MAX_ROUNDS) });
export const RoundLevelParams = RoundParams.extend({ n: LevelText });

const settings = {
  pace: oneOf(PACES).describe(
    '`together`: the host starts each round. `anytime`: a round is open for days, the first from the start.',
  ),
  fromLevel: fromOneTo(LEVEL_COUNT),
  toLevel: fromOneTo(LEVEL_COUNT),
  minutes: fromOneTo(MAX_MINUTES).describe('How long a round lasts at the pace `together`.'),
  days: fromOneTo(MAX_DAYS).describe('How long a round lasts at the pace `anytime`.'),
  names: oneOf(NAME_SOURCES).describe(
    'With `given`, the room hands out names and stores none that is sent.',
  ),
  showRivals: Flag.describe("Whether players see each other's pawns."),
};
const SettingsBody = z.object(settings).openapi('RoomSettings');

export const CreateRoomRequest = z
  .object(
    {
      ...settings,
      hostToken: secret(TOKEN_LENGTHS).describe('Random. The same token gives the same room.'),
    },
    AN_OBJECT,
  )
  .partial();
export type CreateRoomRequest = z.infer<typeof CreateRoomRequest>;

export const ChangeRoomRequest = z
  .object({ ...settings, locked: Flag.describe('A locked room takes no new players.') }, AN_OBJECT)
  .partial();
export type ChangeRoomRequest = z.infer<typeof ChangeRoomRequest>;

export const JoinRequest = z
  .object(
    {
      name: RecordRequest.shape.name,
      token: secret(TOKEN_LENGTHS).describe('Random. The same token gives the same player.'),
    },
    AN_OBJECT,
  )
  .partial();
export type JoinRequest = z.infer<typeof JoinRequest>;

export const CreatedRoomBody = z
  .object({ code: z.string(), hostToken: z.string() })
  .openapi('CreatedRoom');
export type CreatedRoomBody = z.infer<typeof CreatedRoomBody>;

export const JoinedBody = z
  .object({ id: z.string(), name: z.string(), token: z.string() })
  .openapi('RoomPlayer');
export type JoinedBody = z.infer<typeof JoinedBody>;

export const RoomBody = z
  .object({
    code: z.string(),
    settings: SettingsBody.describe('For the next round.'),
    locked: z.boolean(),
    state: z.enum(ROOM_STATES),
    round: z.int().describe('The latest round, or 0 in the lobby.'),
    roundSettings: SettingsBody.optional().describe('What that round was started with.'),
    startsInMs: z.int().optional().describe('During the countdown.'),
    endsInMs: z.int().optional().describe('Until the round is finished.'),
    standings: z
      .array(
        z.object({
          rank: z.int().describe('Equal points share a rank.'),
          id: z.string(),
          name: z.string(),
          points: z.int().describe('Of this round.'),
          total: z.int().describe('Of all rounds.'),
          level: Level.describe('The open or the next level; once finished, the last.'),
          finished: z.boolean(),
          elapsedMs: z.int().describe("The time of this round's finished levels."),
        }),
      )
      .describe('By points, then time, then the earlier result.'),
  })
  .openapi('Room');
export type RoomBody = z.infer<typeof RoomBody>;

export const AttemptBody = z
  .object({
    level: Level.describe('The open or the next level; once finished, the last.'),
    state: z.enum(['between-levels', 'playing', 'finished']),
    results: z.array(ResultBody),
  })
  .openapi('RoomAttempt');
export type AttemptBody = z.infer<typeof AttemptBody>;

export const ReviewBody = z
  .object({
    round: z.int(),
    levels: z.array(
      z.object({
        level: Level,
        schema: SchemaBody.describe('With its seed and its solution.'),
        routes: z
          .array(
            z.object({
              id: z.string(),
              name: z.string(),
              ...ResultBody.pick({ moves: true, steps: true, elapsedMs: true, points: true }).shape,
            }),
          )
          .describe('Of the players who solved it, the best first.'),
      }),
    ),
  })
  .openapi('RoomRound');
export type ReviewBody = z.infer<typeof ReviewBody>;

const Coordinate = z
  .int()
  .min(0)
  .max(LEVELS[LEVEL_COUNT - 1].size);
const WhereaboutsBody = z.object({
  level: Level,
  along: z.number().min(0).max(1),
  at: z.object({ x: Coordinate, y: Coordinate }).optional(),
});

/** What a socket may send. None of it is scored. */
export const SocketMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), token: z.string() }),
  WhereaboutsBody.extend({ type: z.literal('progress') }),
]);
export type SocketMessage = z.infer<typeof SocketMessage>;

/** What a socket is sent. */
export type News =
  | { type: 'room'; room: RoomBody }
  | { type: 'progress'; round: number; players: Record<string, Whereabouts> };
