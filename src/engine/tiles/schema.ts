import { DOOR, START, TILES, WALL } from './tiles.ts';

/** Counted from 0 at the top left. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of tiles, row by row. Each value is an index into `TILES`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

export interface Schema extends Grid {
  readonly start: Position;
  readonly doors: readonly Position[];
}

/** Everything beyond the edge counts as wall. */
export function tileAt({ width, height, tiles }: Grid, { x, y }: Position): number {
  return x >= 0 && y >= 0 && x < width && y < height ? tiles[y * width + x] : WALL;
}

export function canEnter(grid: Grid, position: Position): boolean {
  return TILES[tileAt(grid, position)].enterable;
}

export function positionOf(index: number, width: number): Position {
  return { x: index % width, y: Math.floor(index / width) };
}

/** Writes a start and doors into a grid. They are listed in reading order, which gives no door away. */
export function markSchema(grid: Grid, start: number, doors: readonly number[]): Schema {
  grid.tiles[start] = START;
  for (const door of doors) grid.tiles[door] = DOOR;
  const at = (tile: number): Position => positionOf(tile, grid.width);
  return { ...grid, start: at(start), doors: doors.toSorted((a, b) => a - b).map(at) };
}

/** A generated maze has its rooms, or cells, on the tiles whose coordinates are both odd. */
export function isCell({ x, y }: Position): boolean {
  return x % 2 === 1 && y % 2 === 1;
}
