/** Sets of tile schemas: the game's levels, or schemas to order. */
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { optionsToQuery } from '#engine/tiles/generate/query.ts';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import { allDifferent, levelAt } from './mazes.ts';
import type { SetPlan } from './options.ts';
import { schemaPuzzle, type SchemaPuzzle } from './puzzles.ts';

export function schemaSet(plan: SetPlan): Generator<SchemaPuzzle> {
  function make(index: number, seed: string): SchemaPuzzle {
    if (plan.custom) {
      const options = { ...plan.custom, seed };
      return schemaPuzzle(generateSchema(options), `/labyrinth/?custom&${optionsToQuery(options)}`);
    }
    const level = levelAt(plan, index);
    const link = `/labyrinth/?level=${level}&seed=${encodeURIComponent(seed)}&limit=off`;
    return { ...schemaPuzzle(generateLevel(level, seed), link), level };
  }
  return allDifferent(plan, make, ({ schema }) => formatSchema(schema));
}
