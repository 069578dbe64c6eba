import { bestRoute, search } from './route.ts';
import { canEnter, type Grid, type Position, type Schema } from './schema.ts';
import { DOOR, FLOOR, TILES, WALL } from './tiles.ts';

export interface SchemaFigures {
  /** Nothing when no door can be reached. */
  readonly bestSteps: number | undefined;
  /** Tiles with three or more open neighbours, doors not counted. */
  readonly junctions: number;
  /** Floor tiles with one way out. */
  readonly deadEnds: number;
}

// For each kind of tile, 1 or 0, so that neighbours are counted by adding.
const OPEN = TILES.map(({ enterable }) => Number(enterable));
const WALKABLE = OPEN.map((open, kind) => (kind === DOOR ? 0 : open));

export function schemaFigures(schema: Schema): SchemaFigures {
  const { width, height, tiles } = schema;
  let junctions = 0;
  let deadEnds = 0;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (!WALKABLE[tiles[tile]]) continue;
      const up = y > 0 ? tiles[tile - width] : WALL;
      const down = y < height - 1 ? tiles[tile + width] : WALL;
      const left = x > 0 ? tiles[tile - 1] : WALL;
      const right = x < width - 1 ? tiles[tile + 1] : WALL;
      if (WALKABLE[up] + WALKABLE[down] + WALKABLE[left] + WALKABLE[right] >= 3) junctions++;
      if (tiles[tile] === FLOOR && OPEN[up] + OPEN[down] + OPEN[left] + OPEN[right] === 1)
        deadEnds++;
    }
  }
  return { bestSteps: bestRoute(schema)?.steps, junctions, deadEnds };
}

export const UNREACHABLE = -1;

export interface DistanceMap {
  /** For each tile, row by row, the steps to it, or `UNREACHABLE`. */
  readonly steps: Int32Array;
  /** The greatest of them. */
  readonly most: number;
}

/** The steps from one position to every tile. As in play, no route leads through a door. */
export function distanceMap(grid: Grid, from: Position): DistanceMap {
  const steps = new Int32Array(grid.tiles.length).fill(UNREACHABLE);
  let most = UNREACHABLE;
  if (!canEnter(grid, from)) return { steps, most };
  search(grid, from, ({ x, y }, distance) => {
    steps[y * grid.width + x] = distance;
    most = distance;
  });
  return { steps, most };
}
