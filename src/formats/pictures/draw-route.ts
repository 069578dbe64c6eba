import { INKS, rgbOf } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';
import type { PictureGrid } from '../read/family.ts';
import type { Pixels } from './pixels.ts';

/** Paints a line through the tiles of a trail, over the picture in which they were found. */
export function drawRoute(
  { width, data }: Pixels,
  { columns, rows }: PictureGrid,
  trail: Position[],
): void {
  const colour = [...rgbOf(INKS.solution), 255];
  const corridor = Math.min(
    ...[columns, rows].map(
      (lines) => lines[Math.min(2, lines.length - 1)] - lines[1] || lines[1] - lines[0],
    ),
  );
  const thickness = Math.max(1, Math.round(corridor / 3));
  const cornerIn = (lines: number[], tile: number): number =>
    Math.round((lines[tile] + lines[tile + 1] - thickness) / 2);
  const clamped = (value: number, lines: number[]): number =>
    Math.min(
      Math.max(value, Math.round(lines[0])),
      Math.round(lines[lines.length - 1]) - thickness,
    );
  const corners = trail.map(({ x, y }) => ({
    x: clamped(cornerIn(columns, x), columns),
    y: clamped(cornerIn(rows, y), rows),
  }));
  corners.slice(1).forEach((to, step) => {
    const from = corners[step];
    for (let y = Math.min(from.y, to.y); y < Math.max(from.y, to.y) + thickness; y++) {
      for (let x = Math.min(from.x, to.x); x < Math.max(from.x, to.x) + thickness; x++) {
        data.set(colour, 4 * (y * width + x));
      }
    }
  });
}
