import { MOVES } from './moves.ts';
import { canEnter, positionOf, type Position, type Schema } from './schema.ts';
import { DOOR, TILES } from './tiles.ts';

export interface Route {
  readonly steps: number;
  /** A string of `U`, `D`, `L` and `R`. */
  readonly moves: string;
  readonly door: Position;
}

const ENTERABLE = Uint8Array.from(TILES, (kind) => Number(kind.enterable));
const UNSEEN = 0;
const ORIGIN = MOVES.length + 1;

/**
 * A shortest route from the start to the nearest door, or nothing when no door can be reached.
 * Breadth-first search is exact because every tile that can be entered has the same weight.
 */
export function bestRoute(schema: Schema): Route | undefined {
  const { width, tiles, start } = schema;
  if (!canEnter(schema, start)) {
    throw new RangeError(`The start at x ${start.x}, y ${start.y} is in a wall or off the schema.`);
  }
  const strides = [-width, width, -1, 1];
  // For each tile seen, 1 + the index in MOVES of the move that first reached it.
  const arrivals = new Uint8Array(tiles.length);
  const queue = new Int32Array(tiles.length);
  queue[0] = start.y * width + start.x;
  arrivals[queue[0]] = ORIGIN;

  for (let head = 0, tail = 1; head < tail; head++) {
    const tile = queue[head];
    if (tiles[tile] === DOOR) return traceBack(schema, arrivals, strides, tile);
    const x = tile % width;
    for (let way = 0; way < strides.length; way++) {
      const next = tile + strides[way];
      const offEdge =
        next < 0 ||
        next >= tiles.length ||
        (way === 2 && x === 0) ||
        (way === 3 && x === width - 1);
      if (offEdge || arrivals[next] !== UNSEEN || !ENTERABLE[tiles[next]]) continue;
      arrivals[next] = way + 1;
      queue[tail++] = next;
    }
  }
  return undefined;
}

function traceBack(schema: Schema, arrivals: Uint8Array, strides: number[], door: number): Route {
  const moves: string[] = [];
  let steps = 0;
  for (let tile = door; arrivals[tile] !== ORIGIN; tile -= strides[arrivals[tile] - 1]) {
    moves.push(MOVES[arrivals[tile] - 1]);
    steps += TILES[schema.tiles[tile]].weight;
  }
  return { steps, moves: moves.reverse().join(''), door: positionOf(door, schema.width) };
}
