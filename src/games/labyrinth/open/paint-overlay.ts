/** Shows a picture with the tiles that were found in it. */
import { cameraOf, WHOLE } from '#components/maze/canvas/camera.ts';
import type { Surface } from '#components/maze/canvas/paint.ts';
import { INKS } from '#engine/drawing/drawing.ts';
import { trailOf } from '#engine/tiles/moves.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { WALL } from '#engine/tiles/tiles.ts';
import type { PictureGrid } from '#formats/read/family.ts';
import type { Read } from './read.worker.ts';

/** It stands out on black and on white, and no mark of ours has it. */
const FOUND = '#1a6dff';
/** In pixels of the screen. Lines that are closer than this would hide the picture. */
const LEAST_LINE_SPACING = 5;
const MARK_RADIUS = 6;

export function paintOverlay(
  surface: Surface,
  image: ImageBitmap,
  picture: PictureGrid,
  { grid, start, doors }: Read['reading'],
  moves?: string,
): void {
  const { context } = surface;
  const { columns, rows } = picture;
  const { x, y, scale } = cameraOf(picture, surface, WHOLE);
  context.setTransform(context.getTransform().scale(scale).translate(-x, -y));
  context.imageSmoothingEnabled = scale < 1;
  context.fillStyle = 'white';
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(image, 0, 0, picture.width, picture.height);

  context.fillStyle = context.strokeStyle = FOUND;
  context.globalAlpha = 0.6;
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const first = column;
      while (column < grid.width && grid.tiles[row * grid.width + column] === WALL) column++;
      context.fillRect(
        columns[first],
        rows[row],
        columns[column] - columns[first],
        rows[row + 1] - rows[row],
      );
    }
  }
  const [left, right, top, bottom] = [columns[0], columns[grid.width], rows[0], rows[grid.height]];
  if ((scale * (right - left)) / grid.width >= LEAST_LINE_SPACING) {
    context.globalAlpha = 0.25;
    for (const line of columns) context.fillRect(line, top, 1 / scale, bottom - top);
    for (const line of rows) context.fillRect(left, line, right - left, 1 / scale);
  }
  context.globalAlpha = 1;

  const centreOf = (at: Position): [number, number] => [
    (columns[at.x] + columns[at.x + 1]) / 2,
    (rows[at.y] + rows[at.y + 1]) / 2,
  ];
  context.lineWidth = 2.5 / scale;
  context.lineJoin = 'round';
  context.strokeStyle = INKS.solution;
  context.beginPath();
  for (const at of start && moves ? trailOf(start, moves) : []) context.lineTo(...centreOf(at));
  context.stroke();

  const mark = (at: Position, fill: string, edge: string): void => {
    [context.fillStyle, context.strokeStyle] = [fill, edge];
    context.beginPath();
    context.arc(...centreOf(at), MARK_RADIUS / scale, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  };
  for (const door of doors) mark(door, INKS.doors, INKS.paper);
  if (start) mark(start, INKS.paper, INKS.start);
}

/** A point of the picture, in tiles. */
export function tilePointOf({ columns, rows }: PictureGrid, pixel: Position): Position {
  const along = (lines: number[], at: number): number => {
    const tile = Math.min(
      lines.length - 2,
      Math.max(
        0,
        lines.findLastIndex((line) => line <= at),
      ),
    );
    return tile + Math.min(0.99, Math.max(0, (at - lines[tile]) / (lines[tile + 1] - lines[tile])));
  };
  return { x: along(columns, pixel.x), y: along(rows, pixel.y) };
}
