/** The part of the engine that races the peers. The suite bundles it, as every build does. */
import {
  ALGORITHM_TABLE,
  type Algorithm,
} from '../../src/engine/labyrinth/generate/algorithms/index.ts';
import { blankCells, toGrid } from '../../src/engine/labyrinth/generate/cells.ts';
import type { Grid } from '../../src/engine/labyrinth/schema.ts';
import { Random } from '../../src/engine/random.ts';

export { generateSchema } from '../../src/engine/labyrinth/generate/custom.ts';
export { bestRoute } from '../../src/engine/labyrinth/route.ts';

/** From nothing to tiles. */
export function carve(algorithm: Algorithm, side: number): Grid {
  const cells = blankCells(side, side, 'rectangle');
  ALGORITHM_TABLE[algorithm].carve(cells, new Random('bench'));
  return toGrid(cells, side, side);
}
