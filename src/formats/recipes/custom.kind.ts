/** A schema from its options: `?custom&width=31&height=31&seed=abc`. */
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { OPTION_LIMITS, type SchemaOptions } from '#engine/tiles/generate/options.ts';
import { optionsFromQuery, optionsToQuery } from '#engine/tiles/generate/query.ts';
import { schemaPuzzle } from '#engine/tiles/puzzle.ts';
import { within, type Make, type Order } from './kind.ts';

const GROWTH_PER_NOTCH = 1.3;

export const make: Make = (params, order) => {
  const asked = optionsFromQuery(params, { maxSide: order.limits.maxSide, seed: order.seed });
  const options = order.shift === 0 ? asked : resized(asked, order);
  const puzzle = schemaPuzzle(generateSchema(options));
  return { recipe: `?custom&${optionsToQuery(options)}`, seed: options.seed, puzzle };
};

function resized(options: SchemaOptions, { shift, limits }: Order): SchemaOptions {
  const side = (tiles: number): number =>
    within(
      Math.round(tiles * GROWTH_PER_NOTCH ** shift) | 1,
      OPTION_LIMITS.minSide,
      limits.maxSide,
    );
  return { ...options, width: side(options.width), height: side(options.height), minSteps: 0 };
}
