/** Sets of tile schemas: the game's levels, or schemas to order. */
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { optionsToQuery } from '#engine/tiles/generate/query.ts';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import { allDifferent, levelAt } from './mazes.ts';
import type { SetPlan } from './options.ts';
import { printableSchema, type PrintableSchema } from './printables.ts';

export function schemaSet(plan: SetPlan): Generator<PrintableSchema> {
  function make(index: number, seed: string): PrintableSchema {
    if (plan.custom) {
      const options = { ...plan.custom, seed };
      return printableSchema(
        generateSchema(options),
        `/labyrinth/?custom&${optionsToQuery(options)}`,
      );
    }
    const level = levelAt(plan, index);
    const link = `/labyrinth/?level=${level}&seed=${encodeURIComponent(seed)}&limit=off`;
    return { ...printableSchema(generateLevel(level, seed), link), level };
  }
  return allDifferent(plan, make, ({ schema }) => formatSchema(schema));
}
