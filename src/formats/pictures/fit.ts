/** What the two ways of laying a grid over a picture have in common. */
import type { Grid } from '#engine/tiles/schema.ts';
import type { Span } from './ink.ts';

export interface Fit {
  /** Wall and floor only. */
  readonly grid: Grid;
  /** The pixel at which each column of tiles begins, and then the end of the last. Likewise for rows. */
  readonly columns: number[];
  readonly rows: number[];
  readonly isLineDrawing: boolean;
  /** The tiles that are partly wall, as indexes. */
  readonly unclear: number[];
}

/** Only so many grids that fit the edges are laid over the whole picture. */
export const MAX_TRIES = 5;

/** The pixels in the middle of a stretch, at least one, where blur and rounding don't reach. */
export function middleOf(from: number, to: number): Span {
  const inset = Math.max(1, (to - from) / 4);
  const centre = Math.floor((from + to) / 2);
  const [first, last] = [Math.ceil(from + inset), Math.floor(to - inset)];
  return first < last ? [first, last] : [centre, centre + 1];
}

/** A few letters or specks are forgiven. More mean that the grid is the wrong one. */
export function isClear({ grid, unclear }: Fit): boolean {
  const tiles = grid.tiles.length;
  return unclear.length <= Math.min(4 + tiles / 200, tiles / 20);
}
