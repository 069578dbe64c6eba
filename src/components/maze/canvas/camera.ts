/** Which part of a grid a canvas shows. Tile (x, y) covers the square from (x, y) to (x + 1, y + 1). */
import { clamp } from '#client/clamp.ts';
import type { Size } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';

/** The position of the canvas's top left corner in tiles, and the pixels that a tile takes. */
export interface Camera extends Position {
  readonly scale: number;
}

/** What a person chose to look at: a centre in tiles, and a zoom of which 1 shows the whole grid. */
export interface View extends Position {
  readonly zoom: number;
}

export const WHOLE: View = { x: 0, y: 0, zoom: 1 };
const MAX_TILE_PIXELS = 48;

function fittingScale(grid: Size, canvas: Size): number {
  return Math.min(canvas.width / grid.width, canvas.height / grid.height);
}

export function maxZoom(grid: Size, canvas: Size): number {
  return Math.max(1, MAX_TILE_PIXELS / fittingScale(grid, canvas));
}

/** The camera never leaves the grid, and centres one that is smaller than the canvas. */
export function cameraOf(grid: Size, canvas: Size, view: View): Camera {
  const scale = fittingScale(grid, canvas) * clamp(view.zoom, 1, maxZoom(grid, canvas));
  const corner = (centre: number, tiles: number, span: number): number =>
    span >= tiles ? (tiles - span) / 2 : clamp(centre - span / 2, 0, tiles - span);
  return {
    x: corner(view.x, grid.width, canvas.width / scale),
    y: corner(view.y, grid.height, canvas.height / scale),
    scale,
  };
}

export function pointAt({ x, y, scale }: Camera, pixel: Position): Position {
  return { x: x + pixel.x / scale, y: y + pixel.y / scale };
}

/** Zooms by `factor`, and brings what was at the pixel `from` to the pixel `to`. */
export function moveView(
  grid: Size,
  canvas: Size,
  view: View,
  { from, to = from, factor = 1 }: { from: Position; to?: Position; factor?: number },
): View {
  const point = pointAt(cameraOf(grid, canvas, view), from);
  const zoom = clamp(view.zoom * factor, 1, maxZoom(grid, canvas));
  const scale = fittingScale(grid, canvas) * zoom;
  return {
    x: point.x + (canvas.width / 2 - to.x) / scale,
    y: point.y + (canvas.height / 2 - to.y) / scale,
    zoom,
  };
}
