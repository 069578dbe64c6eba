import { drawForPrint } from '../drawing/print.ts';
import { drawForScreen } from '../drawing/screen.ts';
import { once, type Puzzle } from '../play/puzzle.ts';
import { weightOfEffort } from '../play/score.ts';
import { InputError } from '../typed-text.ts';
import { schemaCourse } from './course.ts';
import { schemaEffort } from './effort.ts';
import { bestRoute } from './route.ts';
import { toSchemaObject } from './schema-object.ts';
import type { Schema } from './schema.ts';

/** The explorer would keep a page waiting on more tiles than this, so the best route stands in. */
const MAX_EXPLORED_TILES = 250_000;

/** `level` is given for one of the ten. Throws an `InputError` if no door can be reached. */
export function schemaPuzzle(
  schema: Schema,
  given: { level?: number; weight?: number } = {},
): Puzzle {
  const best = bestRoute(schema);
  if (!best) throw new InputError('No door of its maze can be reached from the start.');
  const { level } = given;
  const course = schemaCourse(schema);
  const weight = once(() => {
    const known = given.weight ?? level;
    if (known) return known;
    const effort = schema.tiles.length > MAX_EXPLORED_TILES ? undefined : schemaEffort(schema);
    return weightOfEffort((effort ?? best.steps) / course.pitch);
  });

  return {
    course,
    schema,
    weight,
    solution: best.moves,
    bestSteps: best.steps,
    par: best.steps,
    draw: (area) => drawForScreen(schema, area),
    print: (look) => drawForPrint(schema, look),
    send: () => ({
      schema: toSchemaObject(schema, { level }),
      ...(!level && { weight: weight() }),
    }),
  };
}
