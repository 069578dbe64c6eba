import { bestRoute } from './route.ts';
import { canEnter, type Grid, type Position, type Schema } from './schema.ts';
import { DOOR, ENTERABLE_BITS, FLOOR, WALL } from './tiles.ts';

export interface SchemaFigures {
  /** Nothing when no door can be reached. */
  readonly bestSteps: number | undefined;
  /** Tiles with three or more open neighbours, doors not counted. */
  readonly junctions: number;
  /** Floor tiles with one way out. */
  readonly deadEnds: number;
}

const WALKABLE_BITS = ENTERABLE_BITS & ~(1 << DOOR);

export function schemaFigures(schema: Schema): SchemaFigures {
  const { width, height, tiles } = schema;
  let junctions = 0;
  let deadEnds = 0;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (!((WALKABLE_BITS >> tiles[tile]) & 1)) continue;
      const up = y > 0 ? tiles[tile - width] : WALL;
      const down = y < height - 1 ? tiles[tile + width] : WALL;
      const left = x > 0 ? tiles[tile - 1] : WALL;
      const right = x < width - 1 ? tiles[tile + 1] : WALL;
      if (countIn(WALKABLE_BITS, up, down, left, right) >= 3) junctions++;
      if (tiles[tile] === FLOOR && countIn(ENTERABLE_BITS, up, down, left, right) === 1) deadEnds++;
    }
  }
  return { bestSteps: bestRoute(schema)?.steps, junctions, deadEnds };
}

function countIn(kinds: number, a: number, b: number, c: number, d: number): number {
  return ((kinds >> a) & 1) + ((kinds >> b) & 1) + ((kinds >> c) & 1) + ((kinds >> d) & 1);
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
  const { width, tiles } = grid;
  const steps = new Int32Array(tiles.length).fill(UNREACHABLE);
  if (!canEnter(grid, from)) return { steps, most: UNREACHABLE };
  const queue = new Int32Array(tiles.length);
  let tail = 0;
  const reach = (tile: number, distance: number): void => {
    if (steps[tile] !== UNREACHABLE || !((ENTERABLE_BITS >> tiles[tile]) & 1)) return;
    steps[tile] = distance;
    queue[tail++] = tile;
  };
  reach(from.y * width + from.x, 0);
  for (let head = 0; head < tail; head++) {
    const tile = queue[head];
    if (tiles[tile] === DOOR) continue;
    const further = steps[tile] + 1;
    const x = tile % width;
    if (tile >= width) reach(tile - width, further);
    if (tile + width < tiles.length) reach(tile + width, further);
    if (x > 0) reach(tile - 1, further);
    if (x < width - 1) reach(tile + 1, further);
  }
  return { steps, most: steps[queue[tail - 1]] };
}
