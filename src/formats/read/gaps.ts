import type { Grid } from '#engine/tiles/schema.ts';
import { WALL } from '#engine/tiles/tiles.ts';

/**
 * The gaps in the outer wall, in reading order, each as the indexes of its tiles. A border that is
 * mostly open is no outer wall, and has none.
 */
export function borderGaps(grid: Grid): number[][] {
  const { width, height, tiles } = grid;
  if (width < 3 || height < 3) return [];
  const ring = borderOf(grid);
  if (ring.filter((tile) => tiles[tile] !== WALL).length > ring.length / 3) return [];

  // The walk begins at a wall, so that it cuts no gap in two.
  const first = ring.findIndex((tile) => tiles[tile] === WALL);
  const gaps: number[][] = [[]];
  for (const tile of [...ring.slice(first), ...ring.slice(0, first)]) {
    if (tiles[tile] !== WALL) gaps[gaps.length - 1].push(tile);
    else if (gaps[gaps.length - 1].length > 0) gaps.push([]);
  }
  return gaps
    .filter(({ length }) => length > 0)
    .map((gap) => gap.sort((a, b) => a - b))
    .sort((a, b) => a[0] - b[0]);
}

/** The indexes of the outermost tiles, clockwise from the top left. */
export function borderOf({ width, height }: Pick<Grid, 'width' | 'height'>): number[] {
  const ring: number[] = [];
  for (let x = 0; x < width - 1; x++) ring.push(x);
  for (let y = 0; y < height - 1; y++) ring.push(y * width + width - 1);
  for (let x = width - 1; x > 0; x--) ring.push((height - 1) * width + x);
  for (let y = height - 1; y > 0; y--) ring.push(y * width);
  return ring.length > 0 ? ring : [0];
}
