/** What the editor can do to a grid. Each edit gives a new grid, or the same one if nothing changed. */
import type { Grid, Position } from './schema.ts';
import { DOOR, FLOOR, START, WALL } from './tiles.ts';

const BRUSHES = { Wall: WALL, Floor: FLOOR, Start: START, Door: DOOR } as const;
export type Brush = keyof typeof BRUSHES;

function isInside({ width, height }: Grid, { x, y }: Position): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The start moves, since there is only one. A door that is placed on a door takes it away. */
export function paintTile(grid: Grid, brush: Brush, at: Position): Grid {
  if (!isInside(grid, at)) return grid;
  const tile = at.y * grid.width + at.x;
  const kind = BRUSHES[brush];
  if (grid.tiles[tile] === kind && kind !== DOOR) return grid;
  const tiles = grid.tiles.slice();
  const remove = (mark: number): void => {
    const { width, height } = grid;
    const [x, y] = [mark % width, Math.floor(mark / width)];
    // A mark in the outer wall leaves no hole behind.
    tiles[mark] = x === 0 || y === 0 || x === width - 1 || y === height - 1 ? WALL : FLOOR;
  };
  if (kind === START && tiles.includes(START)) remove(tiles.indexOf(START));
  if (tiles[tile] === kind) remove(tile);
  else tiles[tile] = kind;
  return { ...grid, tiles };
}

/**
 * Paints the tiles after `from`, up to `to`. The line has no diagonal step, so a quick stroke
 * leaves no gap in a corridor. It passes over the start and the doors.
 */
export function paintStroke(grid: Grid, brush: Brush, from: Position, to: Position): Grid {
  const kind = BRUSHES[brush];
  if (kind !== WALL && kind !== FLOOR) return grid;
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let { tiles } = grid;
  for (let dx = 0, dy = 0; dx < across || dy < down;) {
    if ((2 * dx + 1) * down < (2 * dy + 1) * across) dx++;
    else dy++;
    const x = from.x + dx * Math.sign(to.x - from.x);
    const y = from.y + dy * Math.sign(to.y - from.y);
    const tile = y * grid.width + x;
    if (!isInside(grid, { x, y }) || tiles[tile] !== opposite(kind)) continue;
    if (tiles === grid.tiles) tiles = tiles.slice();
    tiles[tile] = kind;
  }
  return tiles === grid.tiles ? grid : { ...grid, tiles };
}

function opposite(kind: number): number {
  if (kind === WALL) return FLOOR;
  return kind === FLOOR ? WALL : kind;
}

export function swapWallAndFloor(grid: Grid): Grid {
  return { ...grid, tiles: grid.tiles.map(opposite) };
}

/** An empty room of the same size. */
export function cleared({ width, height }: Omit<Grid, 'tiles'>): Grid {
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (let y = 1; y < height - 1; y++) tiles.fill(FLOOR, y * width + 1, (y + 1) * width - 1);
  return { width, height, tiles };
}
