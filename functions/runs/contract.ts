import { z } from '@hono/zod-openapi';
import { OUTCOMES } from '#engine/play/result.ts';
import {
  BOARDS,
  DIVISIONS,
  MAX_MOVES,
  MAX_NAME_BYTES,
  MAX_NAME_LENGTH,
  MODES,
  PLAYER_KEY_LENGTHS,
  RUN_STATES,
  TOKEN_LENGTHS,
} from '../shared/vocabulary.ts';
import { AN_OBJECT, Flag, Level, LevelText, oneOf, secret } from '../shared/contract.ts';
import { PlayedMazeBody } from '../mazes/contract.ts';
import { SchemaBody } from '../schemas/contract.ts';

const MAX_TURNSTILE_TOKEN_LENGTH = 2048;

export const RunParams = z.object({ id: z.string() });
export const RunLevelParams = RunParams.extend({ n: LevelText });

export const CreateRequest = z.object(
  {
    mode: oneOf(MODES)
      .default('tournament')
      .describe("`today` is the Daily, of one maze, and `daily` is today's ten levels."),
    playerKey: secret(PLAYER_KEY_LENGTHS)
      .optional()
      .describe('Random. A board shows each key once.'),
    bot: Flag.default(false),
    token: secret(TOKEN_LENGTHS).optional().describe('Random. The same token gives the same run.'),
  },
  AN_OBJECT,
);
export type CreateRequest = z.infer<typeof CreateRequest>;

// The service checks these values, since a late or repeated call is answered whatever it holds.
export const FinishRequest = z.object(
  {
    moves: z
      .string({ error: 'must be a string of U, D, L and R' })
      .optional()
      .openapi({ maxLength: MAX_MOVES, description: 'The steps taken, as `U`, `D`, `L` and `R`.' }),
    cells: z
      .array(z.int({ error: 'must be the number of a cell' }), { error: 'must be a list of cells' })
      .optional()
      .describe('On a maze of cells: those walked, from the start to a door.'),
    giveUp: Flag.optional(),
  },
  AN_OBJECT,
);
export type FinishRequest = z.infer<typeof FinishRequest>;

export const RecordRequest = z.object(
  {
    name: z
      .string({ error: `must be a string of 1 to ${MAX_NAME_LENGTH} characters` })
      .describe(`1 to ${MAX_NAME_LENGTH} characters, and at most ${MAX_NAME_BYTES} bytes.`),
    playerKey: secret(PLAYER_KEY_LENGTHS)
      .optional()
      .describe('Saves the run as this player, in place of the one who created it.'),
    turnstileToken: z
      .string({ error: 'must be a string' })
      .max(MAX_TURNSTILE_TOKEN_LENGTH, {
        error: `must have at most ${MAX_TURNSTILE_TOKEN_LENGTH} characters`,
      })
      .optional()
      .describe('On a site that uses Turnstile, a record with no valid token goes among the bots.'),
  },
  AN_OBJECT,
);
export type RecordRequest = z.infer<typeof RecordRequest>;

const runHeading = {
  id: z.string(),
  mode: z.enum(MODES),
  date: z.iso.date().describe('The UTC date on which the run was created.'),
  level: Level.describe('The open or the next level; once the run is over, the last one played.'),
};

export const CreatedBody = z
  .object({
    ...runHeading,
    token: z.string(),
    rankedUntil: z.iso.datetime().describe("When the run's weekly or daily board closes."),
  })
  .openapi('CreatedRun');
export type CreatedBody = z.infer<typeof CreatedBody>;

export const StartedBody = z
  .object({
    level: Level,
    schema: SchemaBody.optional().describe('For a maze of tiles, which takes `moves`.'),
    maze: PlayedMazeBody.optional().describe('For a maze of cells, which takes `cells`.'),
    weight: z
      .int()
      .optional()
      .describe('The level that it scores as, unless it is one of the ten.'),
    allowedMs: z.int(),
    elapsedMs: z.int().describe("The time on the level's clock, which the first start set going."),
    ranked: z.boolean(),
  })
  .openapi('StartedLevel');
export type StartedBody = z.infer<typeof StartedBody>;

export const ResultBody = z
  .object({
    level: Level,
    outcome: z.enum(OUTCOMES),
    seed: z.string(),
    moves: z.string().describe('Empty for a level of 0 points, and on a maze of cells.'),
    cells: z.array(z.int()).optional().describe('On a maze of cells, those walked.'),
    steps: z.int().describe('0 unless solved, as are perc and bonus.'),
    bestSteps: z.int(),
    overPar: z.int().optional().describe('In a solved `today`: steps less bestSteps.'),
    perc: z.number(),
    bonus: z.int(),
    elapsedMs: z.int(),
    points: z.int(),
    total: z.int().describe('The points of this level and all before it.'),
    solution: z.union([z.string(), z.array(z.int())]).describe('A best route, as moves or cells.'),
  })
  .openapi('LevelResult');

export const RecordedBody = z
  .object({
    id: z.string(),
    name: z.string(),
    points: z.int(),
    levels: z.int().describe('How many levels were solved.'),
    division: z.enum(DIVISIONS),
    rank: z.int().nullable().describe('The all-time or the daily rank; null if unranked.'),
    places: z
      .array(z.object({ board: z.enum(BOARDS), rank: z.int(), total: z.int() }))
      .describe("Where the player's best stood on each board once this run was recorded."),
    personalBest: z.boolean(),
  })
  .openapi('RecordedRun');
export type RecordedBody = z.infer<typeof RecordedBody>;

export const RunBody = z
  .object({
    ...runHeading,
    state: z.enum(RUN_STATES),
    total: z.int(),
    name: z.string().optional(),
    results: z.array(ResultBody),
  })
  .openapi('Run');
export type RunBody = z.infer<typeof RunBody>;
