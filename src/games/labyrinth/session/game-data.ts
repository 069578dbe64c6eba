/** What every kind of game holds. A kind extends `Game` with its own fields, and saves that. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { isLevel } from '#engine/tiles/levels.ts';
import { checkRoute } from '#engine/tiles/moves.ts';
import { OUTCOMES } from '#engine/play/result.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import { fromSchemaObject } from '#engine/tiles/schema-object.ts';
import { seedFault } from '#engine/seed.ts';

export const Seed = v.pipe(
  v.string(),
  v.check((seed) => !seedFault(seed)),
);
export const Outcome = v.picklist(OUTCOMES);
const Level = v.pipe(Integer, v.check(isLevel));
export const Position = v.object({ x: Integer, y: Integer });
const Actions = v.pipe(v.array(v.string()), v.readonly());

const SchemaObject = v.object({
  level: v.optional(Integer),
  seed: v.optional(v.string()),
  width: Integer,
  height: Integer,
  rows: v.array(v.string()),
  start: Position,
  doors: v.array(Position),
  bestSteps: Integer,
  solution: v.optional(v.string()),
});

export const LevelResult = v.object({
  level: Level,
  outcome: Outcome,
  seed: v.string(),
  moves: v.string(),
  steps: Integer,
  bestSteps: Integer,
  perc: v.number(),
  bonus: Integer,
  elapsedMs: Integer,
  points: Integer,
  total: Integer,
  solution: v.string(),
});

/** A pilot's walk, and the time that it has taken. */
export const TimedWalk = v.object({
  history: v.object({ done: Actions, undone: Actions }),
  assisted: v.boolean(),
  clock: v.object({ bankedMs: Integer, since: v.nullable(Integer) }),
});

const Play = v.pipe(
  v.object({ ...TimedWalk.entries, schema: SchemaObject }),
  v.check((play) => {
    const schema = fromSchemaObject(play.schema);
    const fault = checkRoute(schema, play.history.done.join(''));
    return (!fault || fault.reason === 'short_of_door') && bestRoute(schema) !== undefined;
  }),
);
export type Play = v.InferOutput<typeof Play>;

const PlayedLevel = v.pipe(
  v.object({
    ...LevelResult.entries,
    schema: SchemaObject,
    /** The moves made, which the result itself drops when they earned nothing. */
    trail: v.string(),
    assisted: v.boolean(),
    /** Whether a server scored it. */
    ranked: v.boolean(),
    personalBest: v.optional(v.boolean()),
  }),
  v.check(({ schema, solution }) => !checkRoute(fromSchemaObject(schema), solution)),
);
export type PlayedLevel = v.InferOutput<typeof PlayedLevel>;

/** A level that has ended, and waits to be scored. */
const Ending = v.object({
  name: v.literal('finishing'),
  play: Play,
  outcome: Outcome,
  endsGame: v.boolean(),
  /** By the device's clock. A referee's own runs on until it hears of the end. */
  endedAt: v.optional(Integer),
});
export type Ending = v.InferOutput<typeof Ending>;

export const Game = v.pipe(
  v.object({
    timed: v.boolean(),
    level: Level,
    phase: v.union([
      v.object({ name: v.picklist(['starting', 'result', 'over']) }),
      v.object({ name: v.literal('playing'), play: Play }),
      Ending,
    ]),
    results: v.pipe(v.array(PlayedLevel), v.readonly()),
  }),
  v.check(({ phase, results }) => phase.name !== 'result' || results.length > 0),
);
export type Game = v.InferOutput<typeof Game>;
