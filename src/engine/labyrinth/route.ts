import { asciiCodes, asciiText } from './ascii.ts';
import { MOVES } from './moves.ts';
import { canEnter, type Position, type Schema } from './schema.ts';
import { DOOR, ENTERABLE_BITS, TILES, WALL } from './tiles.ts';

export interface Route {
  readonly steps: number;
  /** A string of `U`, `D`, `L` and `R`. */
  readonly moves: string;
  readonly door: Position;
}

// The search marks a copy of the tiles. Above a tile's kind it notes 1 + the index in MOVES of the
// move that first reached it. No such value is among the ENTERABLE_BITS, so one test does for both.
const KIND_BITS = 2;
const KIND = (1 << KIND_BITS) - 1;
const FIRST_FRONTIER_LENGTH = 1024;
const MOVE_CODES = asciiCodes(MOVES);
const WEIGHTS = Uint8Array.from(TILES, (kind) => kind.weight);

/**
 * A shortest route from the start to the nearest door, or nothing when no door can be reached.
 * Breadth-first search is exact because every tile that can be entered has the same weight.
 */
export function bestRoute(schema: Schema): Route | undefined {
  const { width, height, tiles, start } = schema;
  if (!canEnter(schema, start)) {
    throw new RangeError(`The start at x ${start.x}, y ${start.y} is in a wall or off the schema.`);
  }
  // With a wall all round the copy, no step checks for an edge.
  const stride = width + 1;
  const marks = new Uint8Array(stride * (height + 2)).fill(WALL);
  for (let y = 0; y < height; y++) {
    marks.set(tiles.subarray(y * width, (y + 1) * width), (y + 1) * stride);
  }
  const end = search(marks, stride, (start.y + 1) * stride + start.x);
  return end && traceBack(marks, stride, end);
}

interface End {
  readonly door: number;
  readonly moveCount: number;
}

/** Finds the nearest door. Only the frontier is kept, which stays in the processor's cache. */
function search(marks: Uint8Array, stride: number, start: number): End | undefined {
  // An entry is a tile's index times four, plus the move that leads to it.
  let frontier = new Uint32Array(FIRST_FRONTIER_LENGTH);
  let next = new Uint32Array(FIRST_FRONTIER_LENGTH);
  // An import is looked up on every use, and a local is not.
  const open = ENTERABLE_BITS;
  const door = DOOR;
  frontier[0] = start << 2;
  for (let length = 1, moveCount = 0; length > 0; moveCount++) {
    if (next.length < 4 * length) next = new Uint32Array(8 * length);
    let count = 0;
    for (let index = 0; index < length; index++) {
      const entry = frontier[index];
      const tile = entry >>> 2;
      const kind = marks[tile];
      if (kind > KIND) continue;
      marks[tile] = kind | (((entry & 3) + 1) << KIND_BITS);
      if (kind === door) return { door: tile, moveCount };
      // A maze defeats branch prediction, so each neighbour is written, and kept only if open.
      next[count] = (tile - stride) << 2;
      count += (open >> marks[tile - stride]) & 1;
      next[count] = ((tile + stride) << 2) | 1;
      count += (open >> marks[tile + stride]) & 1;
      next[count] = ((tile - 1) << 2) | 2;
      count += (open >> marks[tile - 1]) & 1;
      next[count] = ((tile + 1) << 2) | 3;
      count += (open >> marks[tile + 1]) & 1;
    }
    const spent = frontier;
    frontier = next;
    next = spent;
    length = count;
  }
  return undefined;
}

function traceBack(marks: Uint8Array, stride: number, { door, moveCount }: End): Route {
  const offsets = Int32Array.of(0, -stride, stride, -1, 1);
  const codes = new Uint8Array(moveCount);
  let steps = 0;
  for (let tile = door, index = moveCount - 1; index >= 0; index--) {
    const move = marks[tile] >> KIND_BITS;
    codes[index] = MOVE_CODES[move - 1];
    steps += WEIGHTS[marks[tile] & KIND];
    tile -= offsets[move];
  }
  const position = { x: door % stride, y: Math.floor(door / stride) - 1 };
  return { steps, moves: asciiText(codes), door: position };
}
