/** Which walls of a grid a picture shows, and how. */
import { isCell, type Grid, type Position } from '../tiles/schema.ts';
import { DOOR, FLOOR, WALL } from '../tiles/tiles.ts';
import type { Layer } from './drawing.ts';
import { rectangle, rounded, type Pen } from './paths.ts';

/** A square of tiles. Its corner is even, which keeps the cells of a maze on odd tiles in a crop. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/** Thin lines or else whole blocks. If the grid is a crop, `area` says where it was cut from. */
export function wallLayer(grid: Grid, isThin: boolean, area?: Area): Layer {
  const corner = { x: area?.left ?? 0, y: area?.top ?? 0 };
  if (!isThin) return { name: 'walls', path: (pen) => traceBlocks(pen, grid, corner) };
  const side = area?.side ?? Math.max(grid.width, grid.height);
  // In a small maze a tile is large, so the walls take less of it to look equally fine.
  const lineWidth = rounded(Math.min(0.4, 0.14 + side / 260));
  return { name: 'walls', path: (pen) => traceLines(pen, grid, corner), lineWidth };
}

/** Whether thin lines tell the truth about the grid, as they do of generated mazes and line drawings. */
export function hasThinWalls(grid: Grid): boolean {
  return hasEveryPost(grid) && !hasSolidWall(grid);
}

/** Without a post wherever both coordinates are even, walls may touch by a corner alone. */
function hasEveryPost({ width, height, tiles }: Grid): boolean {
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) if (tiles[y * width + x] !== WALL) return false;
  }
  return width > 2 && height > 2;
}

/**
 * Whether a cell is walled up, which lines would draw as a hollow room. The rock above and below
 * a shape does not count, and a shape is known by its missing corners.
 */
function hasSolidWall({ width, height, tiles }: Grid): boolean {
  const isRock = (x: number, y: number): boolean => tiles[y * width + x] === WALL;
  const [right, lowest] = [width, height].map((side) => side - 2 - Number(side % 2 === 0));
  const corners = [isRock(1, 1), isRock(right, 1), isRock(1, lowest), isRock(right, lowest)];
  const isShape = corners.filter(Boolean).length >= 2;
  for (let x = 1; x <= right; x += 2) {
    let [top, bottom] = [1, lowest];
    while (isShape && top <= bottom && isRock(x, top)) top += 2;
    while (isShape && top <= bottom && isRock(x, bottom)) bottom -= 2;
    for (let y = top; y <= bottom; y += 2) if (isRock(x, y)) return true;
  }
  return false;
}

/** 1 for each wall to draw. With thin walls that leaves out the solid rock around a shape. */
function shownWalls(grid: Grid): Uint8Array {
  const { width, height, tiles } = grid;
  const shown = tiles.map((kind) => Number(kind === WALL));
  if (!hasEveryPost(grid)) return shown;
  // 1 for a room and for the tiles to its left and right, with a spare row above and below.
  const nearRoom = new Uint8Array(tiles.length + 2 * width);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (shown[tile]) continue;
      // A door is a room only if it stands on a cell, and not in a wall.
      if (tiles[tile] === DOOR && !(isCell({ x, y }) && x < width - 1 && y < height - 1)) continue;
      nearRoom[tile + width] = 1;
      if (x > 0) nearRoom[tile + width - 1] = 1;
      if (x < width - 1) nearRoom[tile + width + 1] = 1;
    }
  }
  for (let tile = 0; tile < tiles.length; tile++) {
    shown[tile] &= nearRoom[tile] | nearRoom[tile + width] | nearRoom[tile + 2 * width];
  }
  if (width % 2 === 0) {
    const edge = Array.from({ length: height }, (_, y) => (y + 1) * width - 1);
    mergeDoubleWall(tiles, shown, edge, 1, [edge[0], edge[(height - 1) & ~1]]);
  }
  if (height % 2 === 0) {
    const edge = Array.from({ length: width }, (_, x) => tiles.length - width + x);
    mergeDoubleWall(tiles, shown, edge, width, [edge[0], edge[width - 1]]);
  }
  return shown;
}

/**
 * A maze with an even side has two outer walls there, one behind the other. This shows only the
 * outer one, along `edge`. `outward` is the step in `tiles` from the inner wall to the outer.
 */
function mergeDoubleWall(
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
function traceLines(pen: Pen, grid: Grid, corner: Position): void {
  const { width, height } = grid;
  const shown = shownWalls(grid);
  const line = (x: number, y: number, right: number, down: number): void => {
    pen.moveTo(corner.x + x, corner.y + y);
    pen.lineBy(right, down);
  };
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (!shown[tile]) continue;
      const isRowStart = x === 0 || !shown[tile - 1];
      const isColumnStart = y === 0 || !shown[tile - width];
      let right = 0;
      let down = 0;
      if (isRowStart) while (x + right + 1 < width && shown[tile + right + 1]) right++;
      if (isColumnStart) while (y + down + 1 < height && shown[tile + (down + 1) * width]) down++;
      if (right || (!down && isRowStart && isColumnStart)) line(x, y, right, 0);
      if (down) line(x, y, 0, down);
    }
  }
}

/** The walls as whole tiles, in runs along each row. */
function traceBlocks(pen: Pen, { width, height, tiles }: Grid, corner: Position): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = x;
      while (x < width && tiles[y * width + x] === WALL) x++;
      if (x > first) rectangle(pen, corner.x + first - 0.5, corner.y + y - 0.5, x - first, 1);
    }
  }
}
