/** What every game holds. A series extends `Game` with its own fields, and saves that. */
import * as v from 'valibot';
import { walkOn } from '#engine/play/course.ts';
import { receive } from '#engine/play/receive.ts';
import type { PlanObject, SentMaze } from '#engine/play/sent-maze.ts';
import { Integer, Positive } from '#client/whole-numbers.ts';
import { OUTCOMES } from '#engine/play/result.ts';
import { seedFault } from '#engine/seed.ts';

export const Seed = v.pipe(
  v.string(),
  v.check((seed) => !seedFault(seed)),
);
export const Outcome = v.picklist(OUTCOMES);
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
  level: Positive,
  outcome: Outcome,
  seed: v.string(),
  moves: v.string(),
  cells: v.optional(v.array(Integer)),
  steps: Integer,
  bestSteps: Integer,
  perc: v.number(),
  bonus: Integer,
  elapsedMs: Integer,
  points: Integer,
  total: Integer,
  solution: v.union([v.string(), v.array(Integer)]),
});

/** A pilot's walk, and the time that it has taken. */
export const TimedWalk = v.object({
  history: v.object({ done: Actions, undone: Actions }),
  assisted: v.boolean(),
  clock: v.object({ bankedMs: Integer, since: v.nullable(Integer) }),
});

/** When each move was made, by the level's clock. A very long walk has none. */
export const Times = v.optional(v.pipe(v.array(Integer), v.readonly()));

/** A level's maze, unless the series has it. */
const HeldMaze = {
  schema: v.optional(SchemaObject),
  // Its shape is checked by building its course.
  maze: v.optional(v.custom<PlanObject>((maze) => typeof maze === 'object')),
  weight: v.optional(Positive),
};

function canWalk(held: SentMaze, moves: string): boolean {
  if (!held.schema && !held.maze) return true;
  return walkOn(receive(held).course, moves).length === moves.length + 1;
}

const Play = v.pipe(
  v.object({
    ...TimedWalk.entries,
    ...HeldMaze,
    times: Times,
    /** Absent where it is that of the maze's level. */
    allowedMs: v.optional(v.number()),
  }),
  v.check((play) => canWalk(play, play.history.done.join(''))),
);
export type Play = v.InferOutput<typeof Play>;

const PlayedLevel = v.pipe(
  v.object({
    ...LevelResult.entries,
    ...HeldMaze,
    /** The moves made, which the result itself drops when they earned nothing. */
    trail: v.string(),
    times: Times,
    assisted: v.boolean(),
    /** Whether a server scored it. */
    ranked: v.boolean(),
    personalBest: v.optional(v.boolean()),
  }),
  v.check((played) => canWalk(played, played.trail)),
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
    level: Positive,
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
