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
const ORIGIN = MOVES.length + 1;
const FIRST_QUEUE_LENGTH = 1024;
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
  const door = search(marks, stride, (start.y + 1) * stride + start.x);
  return door === undefined ? undefined : traceBack(marks, stride, door);
}

function search(marks: Uint8Array, stride: number, start: number): number | undefined {
  let queue = new Int32Array(FIRST_QUEUE_LENGTH);
  queue[0] = start;
  marks[start] |= ORIGIN << KIND_BITS;
  for (let head = 0, tail = 1; head < tail; head++) {
    // Only the frontier is kept, which is small enough to stay in the processor's cache.
    if (tail + MOVES.length > queue.length) {
      const frontier = queue.subarray(head, tail);
      if (2 * frontier.length > queue.length) queue = new Int32Array(2 * queue.length);
      queue.set(frontier);
      tail -= head;
      head = 0;
    }
    const tile = queue[head];
    if ((marks[tile] & KIND) === DOOR) return tile;
    tail = reach(marks, queue, tail, tile - stride, 1);
    tail = reach(marks, queue, tail, tile + stride, 2);
    tail = reach(marks, queue, tail, tile - 1, 3);
    tail = reach(marks, queue, tail, tile + 1, 4);
  }
  return undefined;
}

/** Queues a tile if it is new and open. A maze defeats branch prediction, so it has no branch. */
function reach(
  marks: Uint8Array,
  queue: Int32Array,
  tail: number,
  tile: number,
  move: number,
): number {
  const mark = marks[tile];
  const isTaken = (ENTERABLE_BITS >> mark) & 1;
  marks[tile] = mark | ((move << KIND_BITS) & -isTaken);
  queue[tail] = tile;
  return tail + isTaken;
}

function traceBack(marks: Uint8Array, stride: number, door: number): Route {
  const offsets = Int32Array.of(0, -stride, stride, -1, 1);
  let length = 0;
  for (let tile = door; marks[tile] >> KIND_BITS !== ORIGIN; length++) {
    tile -= offsets[marks[tile] >> KIND_BITS];
  }
  const codes = new Uint8Array(length);
  let steps = 0;
  for (let tile = door; length > 0;) {
    const move = marks[tile] >> KIND_BITS;
    codes[--length] = MOVE_CODES[move - 1];
    steps += WEIGHTS[marks[tile] & KIND];
    tile -= offsets[move];
  }
  const position = { x: door % stride, y: Math.floor(door / stride) - 1 };
  return { steps, moves: asciiText(codes), door: position };
}
