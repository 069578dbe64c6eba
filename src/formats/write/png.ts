/** A Worker has 10 ms for a request, so the picture has four colours and is deflated cheaply. */
import { encode } from 'fast-png';
import { INKS, markRadius, routeWidth, wallWidth } from '../../engine/drawing/drawing.ts';
import { eachStraight } from '../../engine/drawing/paths.ts';
import { eachWallBlock, eachWallLine, hasThinWalls } from '../../engine/drawing/walls.ts';
import type { RunVisitor } from '../../engine/drawing/walls.ts';
import { bestRoute } from '../../engine/labyrinth/route.ts';
import type { Position, Schema } from '../../engine/labyrinth/schema.ts';
import { Raster } from './raster.ts';

const PREFERRED_PIXELS = 500;
const PIXELS_PER_TILE = { least: 2, most: 32 };
const MARGIN_TILES = 1;
const PAPER_COLOUR = 0;
const WALL_COLOUR = 1;
/** The start takes the route's colour when there is one, as a visited start does in play. */
const START_COLOUR = 2;
const DOOR_COLOUR = 3;

export function formatPng(schema: Schema, { solution = false } = {}): Uint8Array<ArrayBuffer> {
  const columns = schema.width + 2 * MARGIN_TILES;
  const rows = schema.height + 2 * MARGIN_TILES;
  const scale = pixelsPerTile(Math.max(columns, rows));
  const raster = new Raster(columns * scale, rows * scale);
  const isThin = hasThinWalls(schema);

  const route = solution ? bestRoute(schema) : undefined;
  if (route) {
    eachStraight(schema.start, route.moves, pen(raster, scale, routeWidth(schema), START_COLOUR));
  }
  const radius = markRadius(schema) * scale;
  stamp(raster, scale, radius, [schema.start], PAPER_COLOUR, isInDisc);
  stamp(raster, scale, radius, [schema.start], START_COLOUR, isInRing);
  stamp(raster, scale, radius, schema.doors, DOOR_COLOUR, isInArch);
  if (isThin) eachWallLine(schema, pen(raster, scale, wallWidth(schema), WALL_COLOUR));
  else eachWallBlock(schema, pen(raster, scale, 1, WALL_COLOUR));

  const palette = [INKS.paper, INKS.wall, route ? INKS.route : INKS.start, INKS.door].map(rgbOf);
  const { width, height, data } = raster;
  const image = { width, height, data, depth: 2, channels: 1, palette } as const;
  return encode(image, { zlib: { level: 1, mem: 1 } }) as Uint8Array<ArrayBuffer>;
}

function pixelsPerTile(side: number): number {
  const { least, most } = PIXELS_PER_TILE;
  return Math.min(most, Math.max(least, Math.floor(PREFERRED_PIXELS / side)));
}

function rgbOf(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** Draws straight lines between the centres of tiles. Their width is a share of a tile. */
function pen(raster: Raster, scale: number, share: number, colour: number): RunVisitor {
  const thickness = Math.max(1, Math.round(share * scale));
  const inset = MARGIN_TILES * scale + ((scale - thickness) >> 1);
  return (x: number, y: number, dx: number, dy: number): void =>
    raster.fill(
      inset + Math.min(x, x + dx) * scale,
      inset + Math.min(y, y + dy) * scale,
      thickness + Math.abs(dx) * scale,
      thickness + Math.abs(dy) * scale,
      colour,
    );
}

/** Whether a point belongs to a mark that reaches from -1 to 1 each way. */
type Outline = (x: number, y: number) => boolean;
const isInDisc: Outline = (x, y) => x * x + y * y <= 1;
const isInRing: Outline = (x, y) => isInDisc(x, y) && x * x + y * y >= 0.25;
const isInArch: Outline = (x, y) => y >= 0 || isInDisc(x, y);

function stamp(
  raster: Raster,
  scale: number,
  radius: number,
  positions: readonly Position[],
  colour: number,
  isInside: Outline,
): void {
  const overhang = Math.round(radius - scale / 2);
  const side = scale + 2 * overhang;
  const inset = MARGIN_TILES * scale - overhang;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      if (!isInside((2 * column + 1) / side - 1, (2 * row + 1) / side - 1)) continue;
      for (const { x, y } of positions) {
        raster.fill(inset + x * scale + column, inset + y * scale + row, 1, 1, colour);
      }
    }
  }
}
