/** Sets of tile schemas: the game's levels, or schemas to order. */
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { optionsToQuery } from '#engine/tiles/generate/query.ts';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { allDifferent, levelAt, type Puzzle } from './mazes.ts';
import type { SetPlan } from './options.ts';

export function schemaSet(plan: SetPlan): Generator<Puzzle> {
  function make(index: number, seed: string): Puzzle & { schema: Schema } {
    if (plan.custom) {
      const options = { ...plan.custom, seed };
      return {
        schema: generateSchema(options),
        link: `/labyrinth/?custom&${optionsToQuery(options)}`,
      };
    }
    const level = levelAt(plan, index);
    const link = `/labyrinth/?level=${level}&seed=${encodeURIComponent(seed)}&limit=off`;
    return { schema: generateLevel(level, seed), level, link };
  }
  return allDifferent(plan, make, ({ schema }) => formatSchema(schema));
}
