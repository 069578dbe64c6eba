/** What every kind of game holds. A kind extends `Game` with its own fields, and saves that. */
import * as z from 'zod/mini';
import { isLevel } from '../../../engine/labyrinth/levels.ts';
import { checkRoute } from '../../../engine/labyrinth/moves.ts';
import { OUTCOMES } from '../../../engine/labyrinth/result.ts';
import { bestRoute } from '../../../engine/labyrinth/route.ts';
import { fromSchemaObject } from '../../../engine/labyrinth/schema-object.ts';
import { seedFault } from '../../../engine/seed.ts';

export const Seed = z.string().check(z.refine((seed) => !seedFault(seed)));
export const Outcome = z.enum(OUTCOMES);
const Level = z.int().check(z.refine(isLevel));
const Position = z.object({ x: z.int(), y: z.int() });
const Actions = z.readonly(z.array(z.string()));

const SchemaObject = z.object({
  level: z.optional(z.int()),
  seed: z.optional(z.string()),
  width: z.int(),
  height: z.int(),
  rows: z.array(z.string()),
  start: Position,
  doors: z.array(Position),
  bestSteps: z.int(),
  solution: z.optional(z.string()),
});

export const LevelResult = z.object({
  level: Level,
  outcome: Outcome,
  seed: z.string(),
  moves: z.string(),
  steps: z.int(),
  bestSteps: z.int(),
  perc: z.number(),
  bonus: z.int(),
  elapsedMs: z.int(),
  points: z.int(),
  total: z.int(),
  solution: z.string(),
});

/** A pilot's walk, and the time that it has taken. */
export const TimedWalk = z.object({
  history: z.object({ done: Actions, undone: Actions }),
  assisted: z.boolean(),
  clock: z.object({ bankedMs: z.int(), since: z.nullable(z.int()) }),
});

const Play = z.extend(TimedWalk, { schema: SchemaObject }).check(
  z.refine((play) => {
    const schema = fromSchemaObject(play.schema);
    const fault = checkRoute(schema, play.history.done.join(''));
    return (!fault || fault.reason === 'short_of_door') && bestRoute(schema) !== undefined;
  }),
);
export type Play = z.infer<typeof Play>;

const PlayedLevel = z
  .extend(LevelResult, {
    schema: SchemaObject,
    /** The moves made, which the result itself drops when they earned nothing. */
    trail: z.string(),
    assisted: z.boolean(),
    /** Whether a server scored it. */
    ranked: z.boolean(),
    personalBest: z.optional(z.boolean()),
  })
  .check(z.refine(({ schema, solution }) => !checkRoute(fromSchemaObject(schema), solution)));
export type PlayedLevel = z.infer<typeof PlayedLevel>;

/** A level that has ended, and waits to be scored. */
const Ending = z.object({
  name: z.literal('finishing'),
  play: Play,
  outcome: Outcome,
  endsGame: z.boolean(),
  /** By the device's clock. A referee's own runs on until it hears of the end. */
  endedAt: z.optional(z.int()),
});
export type Ending = z.infer<typeof Ending>;

export const Game = z
  .object({
    timed: z.boolean(),
    level: Level,
    phase: z.union([
      z.object({ name: z.enum(['starting', 'result', 'over']) }),
      z.object({ name: z.literal('playing'), play: Play }),
      Ending,
    ]),
    results: z.readonly(z.array(PlayedLevel)),
  })
  .check(z.refine(({ phase, results }) => phase.name !== 'result' || results.length > 0));
export type Game = z.infer<typeof Game>;
