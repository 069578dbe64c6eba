/** Our own drawings with thin walls leave some walls out: see engine/drawing/walls.ts. This puts them back. */
import type { Grid } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR, START, WALL } from '#engine/tiles/tiles.ts';

export function restoreHiddenWalls(grid: Grid): void {
  const { width, height } = grid;
  const doubled = [
    width % 2 === 0 && doubleWall(grid, width - 1, height, width, 1),
    height % 2 === 0 && doubleWall(grid, (height - 1) * width, width, 1, width),
  ];
  for (const tile of doubled.flatMap((tiles) => tiles || [])) grid.tiles[tile] = WALL;
  restoreRock(grid);
}

/** A maze with an even side has two outer walls there, and shows one. Gives the tiles of both. */
function doubleWall(
  { tiles }: Grid,
  first: number,
  length: number,
  along: number,
  outward: number,
): number[] {
  const edge = Array.from({ length }, (_, at) => first + at * along);
  const isBesideCell = (at: number): boolean => at % 2 === 1 && at < length - 1;
  const isMerged = edge.every((tile, at) => !isBesideCell(at) || tiles[tile - outward] === FLOOR);
  if (tiles[first] !== WALL || !isMerged) return [];
  return edge.flatMap((tile) => (tiles[tile] === DOOR ? [] : [tile, tile - outward]));
}

/** A post or a corner that is missing lies in the rock round a shape. Then all is rock that can't be walked to. */
function restoreRock(grid: Grid): void {
  const { width, height, tiles } = grid;
  const isPost = (tile: number): boolean =>
    (tile % width) % 2 === 0 && Math.floor(tile / width) % 2 === 0;
  const corners = [width - 1, tiles.length - width, tiles.length - 1];
  const isShape =
    corners.some((tile) => tiles[tile] === FLOOR) ||
    tiles.some((kind, tile) => kind === FLOOR && isPost(tile));
  const start = tiles.indexOf(START);
  if (!isShape || start < 0) return;
  const isReached = new Uint8Array(tiles.length);
  const waiting = [start];
  for (let tile = waiting.pop(); tile !== undefined; tile = waiting.pop()) {
    if (isReached[tile] || tiles[tile] === WALL || tiles[tile] === DOOR) continue;
    isReached[tile] = 1;
    if (tile % width > 0) waiting.push(tile - 1);
    if (tile % width < width - 1) waiting.push(tile + 1);
    if (tile >= width) waiting.push(tile - width);
    if (tile < (height - 1) * width) waiting.push(tile + width);
  }
  tiles.forEach((kind, tile) => {
    if (kind === FLOOR && !isReached[tile]) tiles[tile] = WALL;
  });
}
