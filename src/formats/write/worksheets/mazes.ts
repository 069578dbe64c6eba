import type { Size } from '../../../engine/drawing/drawing.ts';
import { generateSchema } from '../../../engine/labyrinth/generate/custom.ts';
import { generateLevel } from '../../../engine/labyrinth/generate/level.ts';
import { OptionError } from '../../../engine/labyrinth/generate/option-error.ts';
import { optionsToQuery } from '../../../engine/labyrinth/generate/query.ts';
import { formatSchema } from '../../../engine/labyrinth/schema-object.ts';
import type { Schema } from '../../../engine/labyrinth/schema.ts';
import { MAX_SEED_LENGTH } from '../../../engine/seed.ts';
import type { WorksheetPlan } from './options.ts';

/** How many seeds in a row may give a maze that is already there, or too short a route. */
const MAX_MISSES = 40;

export interface Maze {
  /** Counted from 1. */
  readonly number: number;
  readonly schema: Schema;
  readonly caption: string;
  /** The address that plays it. */
  readonly link: string;
}

/** `abc`, `abc-2`, `abc-3` and so on. A long seed is cut to make room for the number. */
export function numberedSeed(seed: string, number: number): string {
  const suffix = number === 1 ? '' : `-${number}`;
  return (
    Array.from(seed)
      .slice(0, MAX_SEED_LENGTH - suffix.length)
      .join('') + suffix
  );
}

/** The mazes of a plan, all different. A seed that gives no new maze is passed over. */
export function* mazesOf(plan: WorksheetPlan): Generator<Maze> {
  const seen = new Set<string>();
  for (let tried = 1, misses = 0; seen.size < plan.count; tried++) {
    try {
      const maze = mazeOf(plan, seen.size + 1, numberedSeed(plan.seed, tried));
      const text = formatSchema(maze.schema);
      if (seen.has(text)) throw tooFewMazes(seen.size);
      seen.add(text);
      misses = 0;
      yield maze;
    } catch (error) {
      // The first seed is the user's own, so its refusal stands, and comes at once.
      if (!(error instanceof OptionError) || tried === 1 || ++misses === MAX_MISSES) throw error;
    }
  }
}

function tooFewMazes(found: number): OptionError {
  const message = `These options gave only ${found} different mazes. Ask for that many, or for a larger size.`;
  return new OptionError('too_few_mazes', 'count', message, found);
}

const sizeOf = ({ width, height }: Size): string => `${width} × ${height}`;

function mazeOf(plan: WorksheetPlan, number: number, seed: string): Maze {
  if (plan.given) {
    const { schema, link } = plan.given;
    return { number, schema, caption: sizeOf(schema), link: plan.site + link };
  }
  const page = `${plan.site}/labyrinth/`;
  if (plan.custom) {
    const options = { ...plan.custom, seed };
    const link = `${page}?custom&${optionsToQuery(options)}`;
    return { number, schema: generateSchema(options), caption: sizeOf(options), link };
  }
  const level = levelOf(plan, number);
  const link = `${page}?level=${level}&seed=${encodeURIComponent(seed)}`;
  return { number, schema: generateLevel(level, seed), caption: `Level ${level}`, link };
}

/** Each level gets an equal share. With fewer mazes than levels, the ends are kept. */
function levelOf({ level, lastLevel, count }: WorksheetPlan, number: number): number {
  const levels = lastLevel - level + 1;
  if (count >= levels) return level + Math.floor(((number - 1) * levels) / count);
  return level + Math.round(((number - 1) * (levels - 1)) / Math.max(1, count - 1));
}
