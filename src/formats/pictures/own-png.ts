/** Reads back the PNG that we write of a schema, which is known by its inks and its size. */
import { INKS, pixelsPerUnit, rgbOf } from '#engine/drawing/drawing.ts';
import { MARGIN, markRadius, pixelMarks } from '#engine/drawing/print.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import { DOOR, FLOOR, START, WALL } from '#engine/tiles/tiles.ts';
import { paint } from '../write/paint.ts';
import { Raster } from '../write/raster.ts';
import type { Fit } from './fit.ts';
import { restoreHiddenWalls } from './hidden-walls.ts';
import type { Pixels } from './pixels.ts';

const MAX_SCALE = 32;
const codeOf = ([red, green, blue]: number[]): number => (red << 16) | (green << 8) | blue;
/** Each ink as the kind of tile that it draws. The solution has the start's place in the palette. */
const KINDS = new Map(
  (
    [
      [INKS.paper, FLOOR],
      [INKS.walls, WALL],
      [INKS.start, START],
      [INKS.solution, START],
      [INKS.doors, DOOR],
    ] as const
  ).map(([ink, kind]) => [codeOf(rgbOf(ink)), kind]),
);

/** A pixel of a mark, by its distance in the picture's data from the corner of the mark's tile. */
interface Dot {
  readonly offset: number;
  readonly kind: number;
}

/** Its grid has the start and the doors too. Nothing, for any other picture. */
export function readOwnPng(picture: Pixels): Fit | undefined {
  const kinds = kindsOf(picture);
  for (let scale = MAX_SCALE; kinds && scale > 1; scale--) {
    const box = { x: 0, y: 0, width: picture.width / scale, height: picture.height / scale };
    const isWhole = [box.width, box.height].every((side) => Number.isInteger(side) && side > 2);
    const fit = isWhole && pixelsPerUnit({ box }, 'png') === scale && readAt(kinds, scale);
    if (fit) return fit;
  }
  return undefined;
}

/** Whether any pixel has the very ink of our doors, as in our picture of a maze of cells. */
export function hasOurDoors({ data }: Pixels): boolean {
  const [red, green, blue] = rgbOf(INKS.doors);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) return true;
  }
  return false;
}

/** The picture as a grid with a tile a pixel. */
function kindsOf({ width, height, data }: Pixels): Grid | undefined {
  const tiles = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < tiles.length; pixel++, at += 4) {
    const kind = KINDS.get((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
    if (kind === undefined) return undefined;
    tiles[pixel] = kind;
  }
  return { width, height, tiles };
}

function readAt(picture: Grid, scale: number): Fit | undefined {
  const { tiles: pixels, width: stride } = picture;
  // The margin is one whole tile all round.
  const [width, height] = [picture.width / scale - 2, picture.height / scale - 2];
  const cornerOf = (tile: number): number =>
    ((Math.floor(tile / width) + 1) * stride + (tile % width) + 1) * scale;
  const middle = Math.floor((scale - 1) / 2) * (stride + 1);
  const tiles = new Uint8Array(width * height).map((_, tile) =>
    pixels[cornerOf(tile) + middle] === WALL ? WALL : FLOOR,
  );
  const isSolid = (tile: number): boolean =>
    [0, (scale - 1) * (stride + 1)].every((offset) => pixels[cornerOf(tile) + offset] === WALL);
  const isThin = tiles.some((kind, tile) => kind === WALL && !isSolid(tile));

  const grid = { width, height, tiles };
  const [ring, arch] = [START, DOOR].map((kind) => dotsOf(kind, grid, isThin, scale, stride));
  // Walls are drawn over all marks, and doors over the start.
  const tilesWith = (dots: Dot[], mark: number): number[] => {
    const found: number[] = [];
    tiles.forEach((kind, tile) => {
      if (kind === WALL) return;
      const corner = cornerOf(tile);
      const fits = ({ offset, kind: wanted }: Dot): boolean => {
        const pixel = pixels[corner + offset];
        return pixel === wanted || pixel === WALL || pixel === DOOR;
      };
      if (dots.every(fits) && dots.some(({ offset }) => pixels[corner + offset] === mark)) {
        found.push(tile);
      }
    });
    return found;
  };
  const doors = tilesWith(arch, DOOR);
  const starts = new Set(tilesWith(ring, START));
  for (const door of doors) starts.delete(door);
  // In the smallest scale a solution looks like a row of starts. The start is its free end.
  const isEnd = (tile: number): boolean =>
    [tile - 1, tile + 1, tile - width, tile + width].filter(
      (next) => starts.has(next) || tiles[next] === DOOR,
    ).length < 2;
  for (const door of doors) tiles[door] = DOOR;
  const start = starts.size === 1 ? [...starts].at(0) : [...starts].find(isEnd);
  if (start === undefined || doors.length === 0) return undefined;
  tiles[start] = START;
  if (isThin) restoreHiddenWalls(grid);
  const lines = (count: number): number[] =>
    Array.from({ length: count + 1 }, (_, line) => (line + 1) * scale);
  return { grid, columns: lines(width), rows: lines(height), isLineDrawing: false, unclear: [] };
}

/** Paints one mark as the writer would, and lists its pixels. */
function dotsOf(mark: number, grid: Grid, isThin: boolean, scale: number, stride: number): Dot[] {
  const origin = { x: 0, y: 0 };
  const box = { x: -MARGIN, y: -MARGIN, width: grid.width + 2, height: grid.height + 2 };
  const schema = { ...grid, start: origin, doors: [origin] };
  const layers = pixelMarks(schema, markRadius(grid, isThin), box);
  const side = 3 * scale;
  const raster = new Raster(side, side);
  // The raster begins blank, so the paper in the ring takes the walls' colour for now.
  for (const layer of layers.filter(({ name }) => (name === 'doors') === (mark === DOOR))) {
    paint(raster, layer, layer.name === 'paper' ? WALL : mark, box, scale);
  }
  return Array.from({ length: side * side }, (_, at) => {
    const [x, y] = [at % side, Math.floor(at / side)];
    return { offset: (y - scale) * stride + x - scale, kind: raster.colourAt(x, y) };
  })
    .filter(({ kind }) => kind !== FLOOR)
    .map((dot) => (dot.kind === WALL ? { ...dot, kind: FLOOR } : dot));
}
