/** Which walls a picture shows, and how. Every kind of picture draws from this. */
import type { Grid } from '../labyrinth/schema.ts';
import { DOOR, ENTERABLE_BITS, FLOOR, WALL } from '../labyrinth/tiles.ts';

/** Called with a run's first tile, and how many more tiles it covers to the right or downwards. */
export type RunVisitor = (x: number, y: number, right: number, down: number) => void;

/**
 * Whether the grid has a post wherever both coordinates are even, as generated mazes and line
 * drawings do. Only then do thin lines tell the truth: elsewhere walls may touch by a corner.
 */
export function hasThinWalls({ width, height, tiles }: Grid): boolean {
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) if (tiles[y * width + x] !== WALL) return false;
  }
  return width > 2 && height > 2;
}

/** 1 for each wall to draw. With thin walls that leaves out the solid rock around a shape. */
function shownWalls(grid: Grid): Uint8Array {
  const { width, height, tiles } = grid;
  const shown = new Uint8Array(tiles.length);
  // 1 for a room and for the tiles to its left and right, with a spare row above and below.
  const nearRoom = new Uint8Array(tiles.length + 2 * width);
  const [open, door] = [ENTERABLE_BITS, DOOR];
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0, wasRoom = 0, wasNear = 0; x < width; x++, tile++) {
      let isRoom = (open >> tiles[tile]) & 1;
      shown[tile] = isRoom ^ 1;
      // A door is a room only if it stands on a cell, and not in a wall.
      if (tiles[tile] === door) isRoom = x & y & Number(x < width - 1 && y < height - 1);
      if (x > 0) nearRoom[tile + width - 1] = wasNear | isRoom;
      nearRoom[tile + width] = wasNear = isRoom | wasRoom;
      wasRoom = isRoom;
    }
  }
  if (!hasThinWalls(grid)) return shown;
  for (let tile = 0; tile < tiles.length; tile++) {
    shown[tile] &= nearRoom[tile] | nearRoom[tile + width] | nearRoom[tile + 2 * width];
  }
  if (width % 2 === 0) {
    const edge = Array.from({ length: height }, (_, y) => (y + 1) * width - 1);
    widen(tiles, shown, edge, 1, [edge[0], edge[(height - 1) & ~1]]);
  }
  if (height % 2 === 0) {
    const edge = Array.from({ length: width }, (_, x) => tiles.length - width + x);
    widen(tiles, shown, edge, width, [edge[0], edge[width - 1]]);
  }
  return shown;
}

/** Where an even side doubles the outer wall, shows the outer of the two and no porches. */
function widen(
  tiles: Uint8Array,
  shown: Uint8Array,
  edge: number[],
  outward: number,
  corners: number[],
): void {
  const isDoubled = (tile: number): boolean =>
    tiles[tile] === DOOR
      ? tiles[tile - outward] === FLOOR
      : tiles[tile] === WALL && tiles[tile - outward] === WALL;
  // A shape does not reach the corners, and keeps its outline as it is.
  if (!corners.every((tile) => shown[tile - outward]) || !edge.every(isDoubled)) return;
  for (const tile of edge) {
    shown[tile] = shown[tile - outward];
    if (!corners.includes(tile)) shown[tile - outward] &= shown[tile - 2 * outward];
  }
}

/** The walls as lines through their tiles' centres. A lone post is a line of no length. */
export function eachWallLine(grid: Grid, visit: RunVisitor): void {
  const { width, height } = grid;
  const shown = shownWalls(grid);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (!shown[tile]) continue;
      const isRowStart = x === 0 || !shown[tile - 1];
      const isColumnStart = y === 0 || !shown[tile - width];
      let right = 0;
      let down = 0;
      if (isRowStart) while (x + right + 1 < width && shown[tile + right + 1]) right++;
      if (isColumnStart) while (y + down + 1 < height && shown[tile + (down + 1) * width]) down++;
      if (right || (!down && isRowStart && isColumnStart)) visit(x, y, right, 0);
      if (down) visit(x, y, 0, down);
    }
  }
}

/** The walls as whole tiles, in runs along each row. */
export function eachWallBlock({ width, height, tiles }: Grid, visit: RunVisitor): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = x;
      while (x < width && !((ENTERABLE_BITS >> tiles[y * width + x]) & 1)) x++;
      if (x > first) visit(first, y, x - first - 1, 0);
    }
  }
}
