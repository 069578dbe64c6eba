import { INKS, rgbOf } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';
import type { PictureGrid } from '../read/family.ts';
import type { Pixels } from './pixels.ts';
import { alongLine } from './trace/planes.ts';

/** A line over a picture, in its pixels, and the width of the corridors that it runs in. */
export interface PictureRoute {
  readonly route: readonly Position[];
  readonly corridor: number;
}

/** The line through the middles of some tiles that were found in a picture. */
export function routeOverGrid({ columns, rows }: PictureGrid, trail: Position[]): PictureRoute {
  const widthOf = (lines: number[]): number =>
    lines[Math.min(2, lines.length - 1)] - lines[1] || lines[1] - lines[0];
  const route = trail.map(({ x, y }) => ({
    x: (columns[x] + columns[x + 1]) / 2,
    y: (rows[y] + rows[y + 1]) / 2,
  }));
  return { route, corridor: Math.min(widthOf(columns), widthOf(rows)) };
}

export function drawRoute(pixels: Pixels, { route, corridor }: PictureRoute): void {
  const colour = [...rgbOf(INKS.solution), 255];
  const centres = route.map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 }));
  alongLine(pixels, centres, Math.max(0.75, corridor / 6), (pixel) =>
    pixels.data.set(colour, 4 * pixel),
  );
}
