import { bestRoute } from '../../engine/labyrinth/route.ts';
import { toSchemaObject, type SchemaObject } from '../../engine/labyrinth/schema-object.ts';
import { countCells } from './check-moves.ts';
import { SchemaError } from './error.ts';
import type { Family } from './families/index.ts';
import type { Warning } from './family.ts';
import type { SchemaReading } from './read.ts';

/** What `POST /solve` and `solve --json` answer. */
export interface SolvedObject extends SchemaObject {
  solution: string;
  /** In a line drawing, the cells that the solution enters. */
  bestCells?: number;
  family: Family;
  warnings: Warning[];
}

/**
 * Solves what `parseSchema` has read.
 * @throws {@link SchemaError} with the code `no_route`
 */
export function toSolvedObject(reading: SchemaReading): SolvedObject {
  const { schema, family, familyLabel, isLineDrawing, warnings } = reading;
  let object: SchemaObject;
  try {
    object = toSchemaObject(schema, { solution: true });
  } catch (error) {
    if (bestRoute(schema)) throw error;
    const { x, y } = schema.start;
    const message = `There is no route from the start at x ${x}, y ${y} to a door.`;
    throw new SchemaError('no_route', `${message} The file was read as ${familyLabel}.`);
  }
  const { solution = '' } = object;
  const cells = isLineDrawing && { bestCells: countCells(schema.start, solution) };
  return { ...object, solution, ...cells, family, warnings };
}
