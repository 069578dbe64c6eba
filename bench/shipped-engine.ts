/** The part of the engine that races the peers. The suite bundles it, as every build does. */
import { ALGORITHM_TABLE, type Algorithm } from '#engine/tiles/generate/algorithms/index.ts';
import { blankCells, toGrid } from '#engine/tiles/generate/cell-grid.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import { Random } from '#engine/random.ts';

export { generateSchema } from '#engine/tiles/generate/custom.ts';
export { bestRoute } from '#engine/tiles/route.ts';

/** From nothing to tiles. */
export function carve(algorithm: Algorithm, side: number): Grid {
  const cells = blankCells(side, side, 'rectangle');
  ALGORITHM_TABLE[algorithm].carve(cells, new Random('bench'));
  return toGrid(cells, side, side);
}
