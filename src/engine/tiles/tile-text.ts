import { asciiCodes, asciiText } from './ascii.ts';
import { OFFSETS, type Move } from './moves.ts';
import { bestRoute } from './route.ts';
import type { Grid, Schema } from './schema.ts';
import { TILES } from './tiles.ts';

/** What a tile of the best route is written as, after the kinds of tile. */
const ON_ROUTE = TILES.length;
const NEWLINE = 10;

/** The tiles, with `ON_ROUTE` for those between the ends of a route: by default the best. */
export function withRoute(schema: Schema, moves = bestRoute(schema)?.moves ?? ''): Grid {
  const { width, height, start } = schema;
  const tiles = Uint8Array.from(schema.tiles);
  for (let index = 0, tile = start.y * width + start.x; index < moves.length - 1; index++) {
    const { x, y } = OFFSETS[moves[index] as Move];
    tile += y * width + x;
    tiles[tile] = ON_ROUTE;
  }
  return { width, height, tiles };
}

/** One line a row and one ASCII character a tile, with at most one more between tiles. */
export function tileText({ width, height, tiles }: Grid, characters: string, between = ''): string {
  const codes = asciiCodes(characters);
  const pitch = 1 + between.length;
  const lineLength = width * pitch + 1 - between.length;
  const text = new Uint8Array(lineLength * height);
  if (between) text.fill(between.charCodeAt(0));
  for (let y = 0, tile = 0; y < height; y++) {
    for (let at = y * lineLength, end = tile + width; tile < end; tile++, at += pitch) {
      text[at] = codes[tiles[tile]];
    }
    text[(y + 1) * lineLength - 1] = NEWLINE;
  }
  return asciiText(text);
}
