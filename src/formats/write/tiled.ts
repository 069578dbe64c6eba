/** A schema in the JSON map format of the Tiled editor, version 1.10. */
import { trailOf } from '#engine/tiles/moves.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { TILES } from '#engine/tiles/tiles.ts';

const TILE_PIXELS = 16;
const TILE_SIZE = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
const FIRST_GID = 1;
const LAYER = { x: 0, y: 0, opacity: 1, visible: true };

/** The format can't hold a picture. The site serves this one, to be put beside the map. */
const TILESET = {
  firstgid: FIRST_GID,
  name: 'labyrinth',
  image: 'labyrinth-tiles.png',
  imagewidth: TILES.length * TILE_PIXELS,
  imageheight: TILE_PIXELS,
  ...TILE_SIZE,
  tilecount: TILES.length,
  columns: TILES.length,
  margin: 0,
  spacing: 0,
  tiles: TILES.map(({ name }, id) => ({ id, type: name })),
};

/** One layer of tiles. With `solution`, a layer of objects has the best route as a line. */
export function formatTiledMap(schema: Schema, { solution = false } = {}): string {
  const { width, height, tiles, start } = schema;
  const route = solution ? bestRoute(schema) : undefined;
  const data = Array.from(tiles, (tile) => FIRST_GID + tile);
  const layers = [
    { id: 1, name: 'maze', type: 'tilelayer', ...LAYER, width, height, data },
    ...(route ? [routeLayer(start, route.moves)] : []),
  ];
  const map = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    ...TILE_SIZE,
    nextlayerid: layers.length + 1,
    nextobjectid: route ? 2 : 1,
    tilesets: [TILESET],
    layers,
  };
  return `${JSON.stringify(map)}\n`;
}

function routeLayer(start: Schema['start'], moves: string): object {
  const polyline = trailOf({ x: 0, y: 0 }, moves)
    .filter((_, step) => moves[step - 1] !== moves[step])
    .map(({ x, y }) => ({ x: x * TILE_PIXELS, y: y * TILE_PIXELS }));
  const [x, y] = [start.x, start.y].map((tile) => (tile + 0.5) * TILE_PIXELS);
  const line = { id: 1, name: 'solution', type: '', x, y, width: 0, height: 0, rotation: 0 };
  const objects = [{ ...line, visible: true, polyline }];
  return { id: 2, name: 'solution', type: 'objectgroup', ...LAYER, draworder: 'topdown', objects };
}
