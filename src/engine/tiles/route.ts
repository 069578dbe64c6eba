/**
 * The breadth-first search over tiles, which is exact because every step costs the same. Of equal
 * routes it finds the one whose moves come first in `MOVES`. As in play, none leads through a door.
 */
import { asciiCodes, asciiText } from './ascii.ts';
import { MOVES } from './moves.ts';
import { canEnter, positionOf, type Grid, type Position, type Schema } from './schema.ts';
import { DOOR, TILES, WALL } from './tiles.ts';

export interface Route {
  readonly steps: number;
  /** A string of `U`, `D`, `L` and `R`. */
  readonly moves: string;
  readonly door: Position;
}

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

/** A copy of the tiles to mark, with a wall all round so that no step checks for an edge. */
function walledCopy({ width, height, tiles }: Grid): Uint8Array {
  const copy = new Uint8Array((width + 1) * (height + 2)).fill(WALL);
  for (let y = 0; y < height; y++) {
    copy.set(tiles.subarray(y * width, (y + 1) * width), (y + 1) * (width + 1));
  }
  return copy;
}

type Visit = (at: Position, steps: number) => void;

/** Finds the nearest door or, given `visit`, visits every tile that can be reached, nearest first. */
export function search(grid: Grid, from: Position, visit?: Visit): Route | undefined {
  const marks = walledCopy(grid);
  const stride = grid.width + 1;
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
      visit?.(positionOf(tile - stride, stride), steps);
      if (mark === DOOR) {
        if (visit) continue;
        return routeTo(tile, steps, marks, stride);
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

/** Follows the marks back from a door to the start. */
function routeTo(door: number, steps: number, marks: Uint8Array, stride: number): Route {
  const offsets = [-stride, stride, -1, 1];
  const letters = new Uint8Array(steps);
  for (let tile = door, step = steps - 1; step >= 0; step--) {
    const move = marks[tile] - REACHED;
    letters[step] = LETTERS[move];
    tile -= offsets[move];
  }
  return { steps, moves: asciiText(letters), door: positionOf(door - stride, stride) };
}

/** A shortest route from the start to the nearest door, or nothing when no door can be reached. */
export function bestRoute(schema: Schema): Route | undefined {
  const { start } = schema;
  if (!canEnter(schema, start)) {
    throw new RangeError(`The start at x ${start.x}, y ${start.y} is in a wall or off the schema.`);
  }
  return search(schema, start);
}
