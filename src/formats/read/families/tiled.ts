/** A map of the Tiled editor, in TMX or JSON. Its symbols are its tile numbers. */
import type { Position } from '#engine/tiles/schema.ts';
import { formatCount, formatList } from '#formats/words.ts';
import { applyLegend, guessLegend } from '../apply-legend.ts';
import { quote, SchemaError } from '../error.ts';
import type { HeaderFamily, RawSchema, StatedMarks, TextFile } from '../family.ts';
import { isObject } from '../json-values.ts';
import { parseJson } from '../jsonc.ts';
import { gives, type Legend } from '../legend.ts';
import { requireSize, requireTileCount } from '../limits.ts';
import { tableOf, type SymbolTable } from '../symbols.ts';
import { gidsOf } from '../tiled/layer.ts';
import { mapOfJson, mapOfTmx, type Fields, type TiledMap } from '../tiled/map.ts';
import { isXml, rootOf } from '../xml.ts';
import { jsonOpening } from './json.ts';

const NAMES = {
  wall: /^(wall|solid)$/i,
  startMark: /^(start|spawn|player|entrance|entry)$/i,
  doorMark: /^(door|exit|goal|end|finish)$/i,
};
/** Layers that are packed cost little in the file, so together they get this many times the limit. */
const LAYERS_AT_THE_LIMIT = 4;
const MAX_LISTED_NUMBERS = 12;

export const tiled: HeaderFamily = {
  label: 'a Tiled map',
  knowsWalls: true,
  readFile(file) {
    const { text } = file;
    if (isXml(text, 'map')) return readMap(mapOfTmx(rootOf(text)), file);
    const from = /"(tilelayer|tilesets)"/i.test(text) ? jsonOpening(file) : undefined;
    const value = from === undefined ? undefined : parseJson(text, from).value;
    return isObject(value) && 'layers' in value ? readMap(mapOfJson(value), file) : undefined;
  },
};

function readMap(map: TiledMap, { options, limits }: TextFile): RawSchema {
  const table = tableOfLayers(map, limits);
  const own = legendOf(map, table);
  const isGiven = gives(options, 'wall', 'floor');
  if (!isGiven && !map.tiles.some((tile) => isNamed(tile, NAMES.wall))) {
    const listed = table.symbols.slice(0, MAX_LISTED_NUMBERS);
    const more = table.symbols.length > listed.length ? ['more'] : [];
    const message = `This Tiled map has the tile numbers ${formatList([...listed, ...more])}. Say which are walls.`;
    throw new SchemaError('ambiguous', message).advise(guessLegend(table, options));
  }
  const raw = applyLegend(table, {
    ...options,
    wall: isGiven ? options.wall : own.wall,
    startMark: gives(options, 'startMark') ? options.startMark : own.startMark,
    doorMark: gives(options, 'doorMark') ? options.doorMark : own.doorMark,
  });
  const warnings = raw.warnings.filter(({ code }) => isGiven || code !== 'unused_symbol');
  if (map.tileLayers.length > 1) {
    const message = `The map has ${formatCount(map.tileLayers.length, 'layer')}, and the topmost tile counts.`;
    warnings.push({ code: 'merged_layers', message });
  }
  return { ...raw, warnings, stated: statedMarks(map) };
}

function tableOfLayers(map: TiledMap, limits: TextFile['limits']): SymbolTable {
  const { orientation, infinite, tileLayers } = map;
  const [width, height] = [Number(map.width), Number(map.height)];
  const refusal = (message: string): SchemaError => new SchemaError('unknown_format', message);
  if (orientation === 'hexagonal' || orientation === 'staggered') {
    throw refusal(`This Tiled map is ${quote(orientation)}, and only a grid of squares is read.`);
  }
  if (Number(infinite))
    throw refusal('This Tiled map is infinite. Turn that off in Map Properties.');
  if (tileLayers.length === 0) throw refusal('This Tiled map has no visible layer of tiles.');
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new SchemaError('wrong_size', 'This Tiled map needs a width and a height.');
  }
  requireSize(width, height, limits);
  requireTileCount((width * height * tileLayers.length) / LAYERS_AT_THE_LIMIT, limits);

  const topmost = new Uint32Array(width * height);
  for (const layer of tileLayers) {
    gidsOf(layer, topmost.length).forEach((gid, at) => (topmost[at] = gid || topmost[at]));
  }
  const table = tableOf({ width, height }, limits, (x, y) => String(topmost[y * width + x]));
  return { ...table, hasWords: true };
}

function isNamed(fields: Fields, pattern: RegExp): boolean {
  return [fields.type, fields.class, fields.name].some(
    (name) => typeof name === 'string' && pattern.test(name),
  );
}

/** What the classes of its tiles say. */
function legendOf({ tiles }: TiledMap, { symbols }: SymbolTable): Legend {
  const numbers = (pattern: RegExp): string[] =>
    tiles.filter((tile) => isNamed(tile, pattern)).map(({ gid }) => String(gid));
  const drawn = (pattern: RegExp): string[] =>
    numbers(pattern).filter((gid) => symbols.includes(gid));
  return {
    wall: numbers(NAMES.wall),
    startMark: drawn(NAMES.startMark),
    doorMark: drawn(NAMES.doorMark),
  };
}

function statedMarks({ objects, tilewidth, tileheight, orientation }: TiledMap): StatedMarks {
  // An isometric map measures both ways in its tiles' height.
  const across = Number(orientation === 'isometric' ? tileheight : tilewidth);
  const tileOf = ({ x, y, width = 0, height = 0, gid }: Fields): Position => ({
    x: Math.floor((Number(x) + Number(width) / 2) / across),
    // An object that shows a tile stands on its point, and any other hangs from it.
    y: Math.floor((Number(y) + (gid ? -Number(height) : Number(height)) / 2) / Number(tileheight)),
  });
  const named = (pattern: RegExp): Position[] =>
    objects.filter((object) => isNamed(object, pattern)).map(tileOf);
  return { start: named(NAMES.startMark).at(0), doors: named(NAMES.doorMark) };
}
