import { swapWallAndFloor } from '#engine/tiles/edits.ts';
import { bestRoute, search } from '#engine/tiles/route.ts';
import { toSchemaObject, type SchemaObject } from '#engine/tiles/schema-object.ts';
import { messageIn } from './advice.ts';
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
  const { schema, family, isLineDrawing, warnings } = reading;
  let object: SchemaObject;
  try {
    object = toSchemaObject(schema, { solution: true });
  } catch (error) {
    if (bestRoute(schema)) throw error;
    throw noRoute(reading);
  }
  const { solution = '' } = object;
  const cells = isLineDrawing && { bestCells: countCells(schema.start, solution) };
  return { ...object, solution, ...cells, family, warnings };
}

/** Names any other way to read the file, since a misreading often ends here. */
export function noRoute({ schema, familyLabel, warnings, swapped }: SchemaReading): SchemaError {
  const { x, y } = schema.start;
  const isInsideOut = swapped && search(swapWallAndFloor(schema), schema.start);
  const doubt = isInsideOut
    ? { message: 'With wall and floor swapped, there is one.', suggestion: swapped }
    : warnings.find(({ code }) => code === 'mixed_walls' || code === 'doubtful_walls');
  const sentences = [
    `There is no route from the start at x ${x}, y ${y} to a door.`,
    `The file was read as ${familyLabel}.`,
    ...(doubt ? [messageIn('none', doubt)] : []),
  ];
  return new SchemaError('no_route', sentences.join(' ')).advise(doubt?.suggestion);
}
