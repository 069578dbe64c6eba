/** A maze or a schema as a solver sees it. A schema's tiles are its cells. */
import { canEnter, positionOf, type Position, type Schema } from '#engine/tiles/schema.ts';
import { TILES } from '#engine/tiles/tiles.ts';
import { centreOf, passagesOf } from '#engine/play/graph.ts';
import type { Maze } from '#engine/cells/maze.ts';

/** What a side leads to when it can't be passed. */
export const BLOCKED = -1;

export interface SearchSpace {
  readonly count: number;
  readonly start: number;
  readonly doors: readonly number[];
  /** Clockwise: the cell beyond each side, or `BLOCKED`. A tile of wall has no sides. */
  readonly sidesOf: (cell: number) => number[];
  /** Which of the start's sides faces the outer wall, as far as that is known. */
  readonly outward: number;
  readonly pointOf: (cell: number) => Position;
  /** Never more steps than it takes to go so far across and down. */
  readonly leastSteps: (dx: number, dy: number) => number;
}

const alongGrid = (dx: number, dy: number): number => dx + dy;
/** `Math.hypot` differs between runtimes, and the order of a search must not. */
const straight = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

export function mazeSpace(maze: Maze): SearchSpace {
  const { count, start, doors, firstSide, across, open, entrance } = maze;
  const stride = longestStep(maze);
  return {
    count,
    start,
    doors,
    sidesOf(cell) {
      const sides = [];
      for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
        sides.push(open[side] ? across[side] : BLOCKED);
      }
      return sides;
    },
    outward: entrance ? entrance.side - firstSide[start] : 0,
    pointOf: (cell) => centreOf(maze, cell),
    leastSteps:
      maze.options.tiling === 'square' ? alongGrid : (dx, dy) => straight(dx, dy) / stride,
  };
}

function longestStep(maze: Maze): number {
  const { count, x, y } = maze;
  let longest = 0;
  for (let cell = 0; cell < count; cell++) {
    for (const next of passagesOf(maze, cell)) {
      longest = Math.max(longest, straight(x[next] - x[cell], y[next] - y[cell]));
    }
  }
  return longest;
}

export function schemaSpace(schema: Schema): SearchSpace {
  const { width, height, tiles, start } = schema;
  if (!canEnter(schema, start)) {
    throw new RangeError(`The start at x ${start.x}, y ${start.y} is in a wall or off the schema.`);
  }
  const tileOf = ({ x, y }: Position): number => y * width + x;
  const isFloor = (tile: number): boolean => TILES[tiles[tile]].enterable;
  const beyond = (tile: number, isInside: boolean): number =>
    isInside && isFloor(tile) ? tile : BLOCKED;
  const toEdges = [start.y, width - 1 - start.x, height - 1 - start.y, start.x];
  return {
    count: tiles.length,
    start: tileOf(start),
    doors: schema.doors.map(tileOf),
    sidesOf(tile) {
      if (!isFloor(tile)) return [];
      const { x, y } = positionOf(tile, width);
      return [
        beyond(tile - width, y > 0),
        beyond(tile + 1, x < width - 1),
        beyond(tile + width, y < height - 1),
        beyond(tile - 1, x > 0),
      ];
    },
    outward: toEdges.indexOf(Math.min(...toEdges)),
    pointOf: (tile) => positionOf(tile, width),
    leastSteps: alongGrid,
  };
}
