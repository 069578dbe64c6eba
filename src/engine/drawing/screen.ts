/** A schema drawn for a page, with the centre of tile (x, y) at the point (x, y). */
import type { Spot } from '../play/course.ts';
import type { Grid, Schema } from '../tiles/schema.ts';
import type { Box, Drawing, Layer } from './drawing.ts';
import { arches, circles, rectangle, type Path } from './paths.ts';
import { hasThinWalls, wallLayer, type Area } from './walls.ts';

/** The room around the centres of the outermost tiles, for the doors that stand there. */
const MARGIN = 1.2;

/** A picture that lies under a drawing, in its units. */
export interface Backdrop extends Box {
  readonly href: string;
}

export interface ScreenDrawing extends Drawing {
  readonly backdrop?: Backdrop;
  /** How large to draw the pawn and its trail: 1 between lines, and less between blocks. */
  readonly markScale: number;
  /** The line of a walk, where that is not straight from point to point. */
  readonly lineThrough?: (spots: readonly Spot[]) => Path;
}

/** With an area only that part is drawn, so its paths do not grow with the schema. */
export function drawForScreen(schema: Schema, area?: Area): ScreenDrawing {
  const { left = 0, top = 0, side } = area ?? {};
  const [width, height] = [side ?? schema.width, side ?? schema.height];
  const isThin = hasThinWalls(schema);
  const markScale = isThin ? 1 : 0.7;
  const doors = schema.doors.filter(
    ({ x, y }) => x >= left && y >= top && x < left + width && y < top + height,
  );
  const knobs = doors.map(({ x, y }) => ({ x: x + 0.28 * markScale, y: y + 0.16 * markScale }));
  const layers: Layer[] = [
    wallLayer(area ? crop(schema, area) : schema, isThin, area),
    { name: 'start', path: circles([schema.start], 0.42 * markScale), lineWidth: 0.16 },
    { name: 'doors', path: arches(doors, 0.6 * markScale, 0.72 * markScale, 0.88 * markScale) },
    { name: 'paper', path: circles(knobs, 0.11 * markScale) },
  ];
  // A grid of blocks need have no outer wall, and its edge stops the pawn all the same.
  const edge: Path = (pen) => rectangle(pen, -0.5, -0.5, schema.width, schema.height);
  if (!isThin) layers.unshift({ name: 'edge', path: edge, lineWidth: 0.06 });
  const around = 2 * MARGIN - 1;
  const box = { x: left - MARGIN, y: top - MARGIN, width: width + around, height: height + around };
  return { box, layers, markScale };
}

function crop(grid: Grid, { left, top, side }: Area): Grid {
  const width = Math.min(side, grid.width - left);
  const height = Math.min(side, grid.height - top);
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (top + y) * grid.width + left;
    tiles.set(grid.tiles.subarray(first, first + width), y * width);
  }
  return { width, height, tiles };
}
