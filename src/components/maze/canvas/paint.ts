/** Draws a grid as solid tiles. The cost follows the tiles in view, with no shape for each tile. */
import { clamp } from '#client/clamp.ts';
import { rgbOf, type Size } from '#engine/drawing/drawing.ts';
import type { DistanceMap } from '#engine/tiles/figures.ts';
import { isMove, OFFSETS } from '#engine/tiles/moves.ts';
import type { Grid, Position } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR, START, TILES, WALL, type Colour } from '#engine/tiles/tiles.ts';
import type { Camera } from './camera.ts';

export type Theme = keyof Colour;

/** A canvas that is scaled so that its units are CSS pixels. */
export interface Surface extends Size {
  readonly context: CanvasRenderingContext2D;
  readonly theme: Theme;
}

/** From near to far. Walls and the route stand out against every one of them. */
export const HEAT_COLOURS: Record<Theme, readonly string[]> = {
  light: ['#fff0a8', '#ffc489', '#eaa6c6', '#9db4f0'],
  dark: ['#62540f', '#703a1c', '#58285a', '#1c3673'],
};
/** Whole tiles of light ink would glare, and be taken for the floor. */
const DARK_BLOCK = '#968f82';
const HEAT_SHADES = 256;
/** Marks keep this radius in pixels however small the tiles are, so that they can be found. */
const LEAST_MARK_RADIUS = 5;
/** With more marks than this in view, each is only its coloured tile. */
const MAX_MARKS = 400;

function pixelsOf(colours: number[][]): Uint32Array {
  return new Uint32Array(Uint8Array.from(colours.flatMap((rgb) => [...rgb, 255])).buffer);
}

function heatPixels(theme: Theme): Uint32Array {
  const stops = HEAT_COLOURS[theme].map(rgbOf);
  const shades = Array.from({ length: HEAT_SHADES }, (_, shade) => {
    const along = (shade / HEAT_SHADES) * (stops.length - 1);
    const [from, to] = stops.slice(Math.floor(along));
    return from.map((value, channel) => value + (to[channel] - value) * (along % 1));
  });
  return pixelsOf(shades);
}

/** Gives the tiles in view that hold the start or a door, for `paintMarks`. */
export function paintTiles(
  surface: Surface,
  camera: Camera,
  grid: Grid,
  heat?: DistanceMap,
): number[] {
  const { context, theme } = surface;
  const { scale } = camera;
  const { tiles } = grid;
  const left = clamp(Math.floor(camera.x), 0, grid.width - 1);
  const top = clamp(Math.floor(camera.y), 0, grid.height - 1);
  const width = clamp(Math.ceil(camera.x + surface.width / scale), left + 1, grid.width) - left;
  const height = clamp(Math.ceil(camera.y + surface.height / scale), top + 1, grid.height) - top;

  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = TILES.map(({ colour }) => colour[theme]);
  if (theme === 'dark') colours[WALL] = DARK_BLOCK;
  const plain = pixelsOf(colours.map(rgbOf));
  const shades = heatPixels(theme);
  const distances = heat?.steps;
  const shadesPerStep = HEAT_SHADES / ((heat?.most ?? 0) + 1);
  const marks: number[] = [];
  for (let y = 0, pixel = 0; y < height; y++) {
    const first = (top + y) * grid.width + left;
    for (let tile = first; tile < first + width; tile++, pixel++) {
      const kind = tiles[tile];
      const distance = distances && kind === FLOOR ? distances[tile] : -1;
      pixels[pixel] = distance < 0 ? plain[kind] : shades[(distance * shadesPerStep) | 0];
      if (kind === START || (kind === DOOR && marks.length < MAX_MARKS)) marks.push(tile);
    }
  }

  const bitmap = Object.assign(document.createElement('canvas'), { width, height });
  bitmap.getContext('2d')?.putImageData(image, 0, 0);
  // Sharp edges, unless tiles are so small that some would be lost or doubled.
  context.imageSmoothingEnabled = scale * context.getTransform().a < 2;
  context.imageSmoothingQuality = 'medium';
  const corner = [(left - camera.x) * scale, (top - camera.y) * scale] as const;
  context.drawImage(bitmap, ...corner, width * scale, height * scale);
  return marks;
}

/** The start is a ring and a door an arch, as on the board. */
export function paintMarks(surface: Surface, camera: Camera, grid: Grid, marks: number[]): void {
  const { context, theme } = surface;
  const radius = Math.max(LEAST_MARK_RADIUS, camera.scale / 2);
  const paper = TILES[FLOOR].colour[theme];
  for (const tile of marks) {
    const x = ((tile % grid.width) + 0.5 - camera.x) * camera.scale;
    const y = (Math.floor(tile / grid.width) + 0.5 - camera.y) * camera.scale;
    const isDoor = grid.tiles[tile] === DOOR;
    if (radius > camera.scale) {
      context.fillStyle = TILES[WALL].colour[theme];
      context.fillRect(x - radius - 1.5, y - radius - 1.5, 2 * radius + 3, 2 * radius + 3);
    }
    context.fillStyle = isDoor ? TILES[DOOR].colour[theme] : TILES[START].visitedColour[theme];
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    context.beginPath();
    context.fillStyle = context.strokeStyle = paper;
    context.lineWidth = radius / 3.5;
    if (isDoor) {
      context.arc(x, y - radius * 0.15, radius / 2, Math.PI, 0);
      context.lineTo(x + radius / 2, y + radius * 0.7);
      context.lineTo(x - radius / 2, y + radius * 0.7);
      context.fill();
    } else {
      context.arc(x, y, radius / 2, 0, 2 * Math.PI);
      context.stroke();
    }
  }
}

type Line = Readonly<{ from: Position; moves: string; colour: Colour; tilesWide: number }>;

/** Leaves out what is out of view, and the bends that are smaller than a pixel or two. */
export function paintLine(surface: Surface, { x, y, scale }: Camera, line: Line): void {
  const { context, width, height } = surface;
  let across = (line.from.x + 0.5 - x) * scale;
  let down = (line.from.y + 0.5 - y) * scale;
  const stride = Math.ceil(2 / scale);
  const reach = stride * scale;
  context.beginPath();
  context.moveTo(across, down);
  let wasInView = true;
  for (let index = 0; index < line.moves.length; index++) {
    const move = line.moves[index];
    if (!isMove(move)) break;
    across += OFFSETS[move].x * scale;
    down += OFFSETS[move].y * scale;
    if (index % stride !== 0 && index < line.moves.length - 1) continue;
    const isInView =
      across > -reach && down > -reach && across < width + reach && down < height + reach;
    if (isInView && wasInView) context.lineTo(across, down);
    else if (isInView) context.moveTo(across, down);
    wasInView = isInView;
  }
  context.strokeStyle = line.colour[surface.theme];
  context.lineWidth = Math.max(1, line.tilesWide * scale);
  context.lineJoin = scale < 4 ? 'bevel' : 'round';
  context.stroke();
}
