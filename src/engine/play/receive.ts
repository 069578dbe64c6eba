import { schemaPuzzle } from '../tiles/puzzle.ts';
import { fromSchemaObject } from '../tiles/schema-object.ts';
import { puzzleOfPlanObject } from './floor-puzzle.ts';
import type { Puzzle } from './puzzle.ts';
import type { SentMaze } from './sent-maze.ts';

/** The reverse of a puzzle's `send`. */
export function receive({ schema, maze, weight }: SentMaze): Puzzle {
  if (maze) return puzzleOfPlanObject(maze, weight);
  if (!schema) throw new RangeError('A sent maze has a schema or a maze, and this has neither.');
  return schemaPuzzle(fromSchemaObject(schema), { level: schema.level, weight });
}
