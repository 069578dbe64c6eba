/** The shapes of a round: playing its levels, and looking back on it. */
import { z } from '@hono/zod-openapi';
import { STATUSES } from '#engine/room/attempt.ts';
import { ROOM_STATES } from '#engine/room/state.ts';
import { DIFFICULTIES, MAX_DAYS, MAX_MAZES, MAX_ROUNDS } from '#engine/room/settings.ts';
import { PlayedMazeBody } from '../mazes/contract.ts';
import { FinishRequest, ResultBody } from '../runs/contract.ts';
import { SchemaBody } from '../schemas/contract.ts';
import { AN_OBJECT, wholeNumberText } from '../shared/contract.ts';
import {
  ErasuresBody,
  Moment,
  RoomLevel,
  RoomParams,
  SeatBody,
  SettingsBody,
  StandingBody,
  TeamsBody,
} from './contract.ts';

export const RoundParams = RoomParams.extend({ r: wholeNumberText(1, MAX_ROUNDS) });
export const RoundLevelParams = RoundParams.extend({ n: wholeNumberText(1, MAX_MAZES) });

export const DeadlineRequest = z.object(
  {
    endsAt: z.iso
      .datetime({ offset: true, error: 'must be a time such as 2027-03-12T16:00:00Z' })
      .describe(`In the next ${MAX_DAYS} days.`),
  },
  AN_OBJECT,
);

const Cells = z.array(z.int());
/** Moves on a schema, and cell numbers in a maze of cells. */
const Route = z.union([z.string(), Cells], {
  error: 'must be a string of moves or a list of cell numbers',
});

export const RoomFinishRequest = FinishRequest.extend({
  walked: Route.optional().describe('With `giveUp`: the moves or cells so far, for the report.'),
});
export type RoomFinishRequest = z.infer<typeof RoomFinishRequest>;

/** It has `schema` or `maze`. */
const sentMaze = {
  schema: SchemaBody.optional(),
  maze: PlayedMazeBody.optional(),
  weight: z.int().describe("What `level` is in the game's formula."),
};

const walk = {
  moves: z.string().describe('On a schema. Empty in a maze of cells.'),
  cells: Cells.optional().describe('In a maze of cells.'),
};

export const RoomStartedBody = z
  .object({
    level: RoomLevel,
    ...sentMaze,
    allowedMs: z.int().nullable().describe('Null under `care`.'),
    elapsedMs: z.int().describe("The time on the level's clock, which the first start set going."),
    tries: z.int().describe('How many tries at this level have ended.'),
    ranked: z.boolean().describe('False: a room is on no public board.'),
  })
  .openapi('RoomLevel');
export type RoomStartedBody = z.infer<typeof RoomStartedBody>;

const UNTIL_OVER = 'Under `care` it is left out until the round is over.';

export const RoomResultBody = z
  .object({
    ...ResultBody.pick({ outcome: true, steps: true, bestSteps: true, perc: true }).shape,
    ...ResultBody.pick({ bonus: true, elapsedMs: true, points: true, total: true }).shape,
    level: RoomLevel,
    ...walk,
    tries: z.int(),
    mistakes: z.int().optional().describe('In a learning maze: the wrong answers given.'),
    seed: z.string().optional().describe(UNTIL_OVER),
    solution: Route.optional().describe(UNTIL_OVER),
  })
  .openapi('RoomResult');
export type RoomResultBody = z.infer<typeof RoomResultBody>;

export const AttemptBody = z
  .object({
    level: RoomLevel.describe('The open or the next level; once finished, the last.'),
    state: z.enum(['between-levels', 'playing', 'finished']),
    results: z
      .array(z.object({ ...RoomResultBody.shape, ...sentMaze }))
      .describe("Each level's best try, with its maze."),
    mayTryAgain: z.boolean().describe('Whether a level that has a result can be started again.'),
    cutOff: RoomLevel.optional().describe('The level that was open when the round ended.'),
  })
  .openapi('RoomAttempt');
export type AttemptBody = z.infer<typeof AttemptBody>;

const Point = z.object({ x: z.number(), y: z.number() });

const shownMaze = {
  level: RoomLevel,
  ...sentMaze,
  solution: Route,
  bestSteps: z.int(),
  wrongTurns: z
    .array(z.object({ from: Point, to: Point, players: z.int() }))
    .describe('The three steps off a best route that most players took in their first try.'),
};

const scoredWalk = { ...walk, steps: z.int(), elapsedMs: z.int(), points: z.int() };

export const ReviewBody = z
  .object({
    round: z.int(),
    levels: z.array(
      z.object({
        ...shownMaze,
        routes: z
          .array(z.object({ id: z.string(), name: z.string(), ...scoredWalk }))
          .describe('Of the players who solved it, the best first.'),
        unnamedRoutes: z
          .array(z.object({ ...walk, steps: z.int() }))
          .describe('Those whose names would give away a private result or a difficulty.'),
      }),
    ),
  })
  .openapi('RoomRound');
export type ReviewBody = z.infer<typeof ReviewBody>;

const mistake = {
  question: z.string().optional().describe('Absent where items only fit or do not.'),
  answer: z.string().describe('The wrong answer, or the item that was stepped on.'),
  right: z.string().optional().describe('The right answer to the question.'),
};

const ReportedLevel = z.object({
  level: RoomLevel,
  difficulty: z.enum(DIFFICULTIES).describe('With `level`, it names one of `mazes`.'),
  status: z.enum(STATUSES),
  tries: z.int().describe('Those that have ended.'),
  best: z
    .object({ outcome: ResultBody.shape.outcome, ...scoredWalk })
    .optional()
    .describe('The best try.'),
  cutOff: z
    .object(walk)
    .optional()
    .describe("The route so far, if the round's end left no result."),
  mistakes: z.array(z.object(mistake)).describe('In the first try at a learning maze.'),
});

export const ReportBody = z
  .object({
    round: z.int(),
    settings: SettingsBody,
    state: z.enum(ROOM_STATES),
    startsAt: Moment,
    endsAt: Moment,
    reopened: z.boolean().describe('Whether it was opened again after its routes could be seen.'),
    players: z
      .array(z.object({ ...SeatBody.shape, ...StandingBody.shape, levels: z.array(ReportedLevel) }))
      .describe('Every seat, in the order of the standings.'),
    teams: TeamsBody,
    mazes: z
      .array(
        z.object({
          ...shownMaze,
          difficulty: z.enum(DIFFICULTIES),
          link: z.string().describe('From the `?` or `#` on, with its seed.'),
          missed: z
            .array(z.object({ ...mistake, players: z.int() }))
            .describe('What most players got wrong comes first, with the commonest wrong answer.'),
          begun: z.int().describe('How many players began it.'),
          done: z.int().describe('How many reached a door.'),
        }),
      )
      .describe('Each level, and each easier or harder one that somebody began.'),
    erasures: ErasuresBody,
  })
  .openapi('RoomReport');
export type ReportBody = z.infer<typeof ReportBody>;
