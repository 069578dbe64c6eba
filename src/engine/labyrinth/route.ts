/**
 * The breadth-first search over tiles, which is exact because every step costs the same. Of equal
 * routes it finds the one whose moves come first in `MOVES`. As in play, none leads through a door.
 */
import { asciiCodes, asciiText } from './ascii.ts';
import { MOVES } from './moves.ts';
import { canEnter, type Grid, type Position, type Schema } from './schema.ts';
import { DOOR, TILES, WALL } from './tiles.ts';

// Indexes into MOVES.
const UP = 0;
const DOWN = 1;
const LEFT = 2;
const RIGHT = 3;
const LETTERS = asciiCodes(MOVES);

/** A tile that is reached is marked with this plus the move that led there. */
const REACHED = 128;
/** For each mark, 1 if its tile can be entered and is not yet reached, or else 0. */
const IS_NEW = new Uint8Array(256);
IS_NEW.set(TILES.map(({ enterable }) => Number(enterable)));

// An entry of the frontier packs a tile with the move that leads to it.
const entryOf = (tile: number, move: number): number => (tile << 2) | move;
const tileOf = (entry: number): number => entry >>> 2;
const moveOf = (entry: number): number => entry & 0b11;

/** A copy of the tiles for a search to mark, with a wall all round so that no step checks for an edge. */
interface Marks {
  readonly marks: Uint8Array;
  readonly stride: number;
}

function marksOf({ width, height, tiles }: Grid): Marks {
  const stride = width + 1;
  const marks = new Uint8Array(stride * (height + 2)).fill(WALL);
  for (let y = 0; y < height; y++) {
    marks.set(tiles.subarray(y * width, (y + 1) * width), (y + 1) * stride);
  }
  return { marks, stride };
}

const positionIn = (stride: number, tile: number): Position => ({
  x: tile % stride,
  y: Math.floor(tile / stride) - 1,
});

type Visit = (tile: number, steps: number) => void;

/** With `visit` it visits every tile that can be reached. Without, it stops at the nearest door. */
function search(
  { marks, stride }: Marks,
  from: Position,
  visit?: Visit,
): { door: number; steps: number } | undefined {
  let frontier = Uint32Array.of(entryOf((from.y + 1) * stride + from.x, UP));
  let next = new Uint32Array(0);
  for (let length = 1, steps = 0; length > 0; steps++) {
    if (next.length < 4 * length) next = new Uint32Array(8 * length);
    let count = 0;
    for (let index = 0; index < length; index++) {
      const tile = tileOf(frontier[index]);
      const mark = marks[tile];
      if (mark >= REACHED) continue;
      marks[tile] = REACHED + moveOf(frontier[index]);
      visit?.(tile, steps);
      if (mark === DOOR) {
        if (visit) continue;
        return { door: tile, steps };
      }
      // A branchless append: each neighbour is written, and kept only if it is new. A processor
      // can't predict walls, so with an `if` the search takes up to twice as long.
      next[count] = entryOf(tile - stride, UP);
      count += IS_NEW[marks[tile - stride]];
      next[count] = entryOf(tile + stride, DOWN);
      count += IS_NEW[marks[tile + stride]];
      next[count] = entryOf(tile - 1, LEFT);
      count += IS_NEW[marks[tile - 1]];
      next[count] = entryOf(tile + 1, RIGHT);
      count += IS_NEW[marks[tile + 1]];
    }
    const spent = frontier;
    frontier = next;
    next = spent;
    length = count;
  }
  return undefined;
}

/** The moves that led to a tile, read from the marks backwards. */
function movesTo({ marks, stride }: Marks, tile: number, steps: number): Uint8Array {
  const offsets = [-stride, stride, -1, 1];
  const letters = new Uint8Array(steps);
  for (let step = steps - 1; step >= 0; step--) {
    const move = marks[tile] - REACHED;
    letters[step] = LETTERS[move];
    tile -= offsets[move];
  }
  return letters;
}

export interface Route {
  readonly steps: number;
  /** A string of `U`, `D`, `L` and `R`. */
  readonly moves: string;
  readonly door: Position;
}

/** A shortest route from the start to the nearest door, or nothing when no door can be reached. */
export function bestRoute(schema: Schema): Route | undefined {
  const { start } = schema;
  if (!canEnter(schema, start)) {
    throw new RangeError(`The start at x ${start.x}, y ${start.y} is in a wall or off the schema.`);
  }
  const marked = marksOf(schema);
  const found = search(marked, start);
  if (!found) return undefined;
  const { door, steps } = found;
  return {
    steps,
    moves: asciiText(movesTo(marked, door, steps)),
    door: positionIn(marked.stride, door),
  };
}

/** Visits each position that can be reached from this one, nearest first. */
export function visitReachable(
  grid: Grid,
  from: Position,
  visit: (at: Position, steps: number) => void,
): void {
  if (!canEnter(grid, from)) return;
  const marked = marksOf(grid);
  search(marked, from, (tile, steps) => visit(positionIn(marked.stride, tile), steps));
}
