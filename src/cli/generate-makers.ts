/** The three things that `generate` makes, behind one face: a level, a schema to order, a maze of cells. */
import { createHash } from 'node:crypto';
import { schemaEffort } from '#engine/tiles/effort.ts';
import { schemaFigures } from '#engine/tiles/figures.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { checkOptions } from '#engine/tiles/generate/options.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { toSchemaObject } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { MAZE_LEVELS } from '#engine/cells/levels.ts';
import { toMazeObject } from '#engine/cells/maze-object.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { checkMazeOptions, type GivenMazeOptions } from '#engine/cells/options.ts';
import { risingMazes } from '#engine/cells/rising.ts';
import { FORMATS, type Format, type FormatName } from '#formats/write/formats.ts';
import { MAZE_FORMATS } from '#formats/write/maze-formats.ts';
import type { Order } from './generate-options.ts';

export interface Wish {
  readonly seed: string;
  readonly level?: number;
}

export interface Made {
  readonly summary: string;
  readonly write: (format: FormatName) => ReturnType<Format['write']>;
  /** For a data set: the maze with its options, solution and figures. */
  readonly record: () => object;
  /** Equal for two mazes exactly when they have the same walls, start and doors. */
  readonly fingerprint: () => string;
}

export interface Maker {
  readonly levels: number;
  readonly make: (wish: Wish) => Made;
  /** Each of more effort than the one before, where the levels are bands of effort. */
  readonly makeRising?: (wishes: readonly Wish[]) => Made[];
}

function digestOf(...parts: (string | NodeJS.ArrayBufferView)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('base64');
}

export function schemaMaker(order: Order): Maker {
  const { solution, effort } = order;
  const made = (schema: Schema, options: Wish): Made => {
    const { level, seed } = options;
    return {
      summary: `${schema.width} by ${schema.height} tiles from the seed ${seed}`,
      write: (format) => FORMATS[format].write(schema, { level, seed, solution, effort }),
      record() {
        const { junctions, deadEnds } = schemaFigures(schema);
        const figures = { junctions, deadEnds, effort: schemaEffort(schema) };
        return { options, ...toSchemaObject(schema, { level, seed, solution: true }), figures };
      },
      fingerprint: () => digestOf(`${schema.width} `, schema.tiles),
    };
  };
  return {
    levels: LEVEL_COUNT,
    make({ level, seed }) {
      if (level) return made(generateLevel(level, seed), { level, seed });
      const options = checkOptions({ ...order, seed });
      return made(generateSchema(options), options);
    },
  };
}

export function mazeMaker(given: GivenMazeOptions, { solution }: Order): Maker {
  const made = (maze: Maze): Made => ({
    summary: `${maze.count} cells from the seed ${maze.options.seed}`,
    write: (format) => MAZE_FORMATS[format].write(maze, { solution }),
    record: () => ({ options: maze.options, ...toMazeObject(maze, { solution: true }) }),
    fingerprint() {
      const { start, doors, x, passages } = maze;
      return digestOf(`${start} ${doors.join()} `, x, passages.firstSide, passages.across);
    },
  });
  return {
    levels: MAZE_LEVELS.length,
    make: (wish) => made(generateMaze(checkMazeOptions({ ...given, ...wish }))),
    makeRising: (wishes) =>
      risingMazes(wishes.map((wish) => checkMazeOptions({ ...given, ...wish }))).map(made),
  };
}
