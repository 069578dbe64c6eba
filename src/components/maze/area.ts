/** The part of a large schema that a picture draws. */
import { linePath } from '../../engine/drawing/paths.ts';
import type { Grid, Position } from '../../engine/labyrinth/schema.ts';

/** Its corner is even, which keeps the cells of a thin-walled maze on odd tiles in a crop. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

export function isIn({ left, top, side }: Area, { x, y }: Position): boolean {
  return x >= left && y >= top && x < left + side && y < top + side;
}

export function crop(grid: Grid, { left, top, side }: Area): Grid {
  const width = Math.min(side, grid.width - left);
  const height = Math.min(side, grid.height - top);
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (top + y) * grid.width + left;
    tiles.set(grid.tiles.subarray(first, first + width), y * width);
  }
  return { width, height, tiles };
}

/** The path of a walk, as far as it lies in the area. */
export function pathIn(area: Area | undefined, walk: readonly Position[]): string {
  if (!area) return linePath(walk);
  const { left, top, side } = area;
  let path = '';
  for (let first = 0; first < walk.length;) {
    let end = first;
    while (end < walk.length && isIn(area, walk[end])) end++;
    path += linePath(walk.slice(first, end));
    if (end === walk.length) break;
    // A walk moves one tile a step, so it can't be back sooner than it is far away.
    const { x, y } = walk[end];
    first = end + Math.max(left - x, top - y, x - left - side + 1, y - top - side + 1);
  }
  return path;
}

/** The room around a schema, in tiles, for the doors that stand in its outer wall. */
export const MARGIN = 1.2;

export interface Box extends Position {
  readonly width: number;
  readonly height: number;
}

/** What a picture covers, in tiles: the area or else the whole grid, and the margin. */
export function boxOf(grid: Grid, area?: Area): Box {
  return {
    x: (area?.left ?? 0) - MARGIN,
    y: (area?.top ?? 0) - MARGIN,
    width: (area?.side ?? grid.width) - 1 + 2 * MARGIN,
    height: (area?.side ?? grid.height) - 1 + 2 * MARGIN,
  };
}
