/** A map of the Tiled editor, in TMX or JSON. Its symbols are its tile numbers. */
import { formatCount, formatList } from '#formats/words.ts';
import { applyLegend, guessLegends } from '../apply-legend.ts';
import { quote, SchemaError } from '../error.ts';
import type { HeaderFamily, RawSchema, StatedMarks, TextFile, Warning } from '../family.ts';
import { isObject } from '../json-values.ts';
import { parseJson } from '../jsonc.ts';
import { gives, namedSymbols, ROLE_NAMES, type Legend, type Role } from '../legend.ts';
import { requireSize, requireTileCount } from '../limits.ts';
import { tableOf, type SymbolTable } from '../symbols.ts';
import { Geometry } from '../tiled/geometry.ts';
import { GID_BITS, gidsOf } from '../tiled/layer.ts';
import { mapOfJson, mapOfTmx, type Fields, type Placed, type TiledMap } from '../tiled/map.ts';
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
/** As many different tiles as a table may have. */
const MAX_LEFT_OUT = 5000;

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
  const shown = map.tileLayers.filter(({ isHidden }) => !isHidden);
  const size = sizeOf(map, shown, limits);
  const geometry = new Geometry(map, shown[0]);
  const { table, leftOut } = merge(map.tileLayers, size, geometry, limits);
  const own = legendOf(map, table);
  const isGiven = gives(options, 'wall', 'floor');
  if (!isGiven && !map.tiles.some((tile) => isNamed(tile, NAMES.wall))) {
    const listed = table.symbols.slice(0, MAX_LISTED_NUMBERS);
    const more = table.symbols.length > listed.length ? ['more'] : [];
    const message = `This Tiled map has the tile numbers ${formatList([...listed, ...more])}. Say which are walls.`;
    throw new SchemaError('ambiguous', message).offer(guessLegends(table, options));
  }
  const legend = {
    ...options,
    wall: isGiven ? options.wall : own.wall,
    startMark: gives(options, 'startMark') ? options.startMark : own.startMark,
    doorMark: gives(options, 'doorMark') ? options.doorMark : own.doorMark,
  };
  const raw = applyLegend(table, legend);
  const warnings = raw.warnings.filter(({ code }) => isGiven || code !== 'unused_symbol');
  if (shown.length > 1) {
    const message = `The map has ${formatCount(shown.length, 'layer')}, and the topmost tile counts.`;
    warnings.push({ code: 'merged_layers', message });
  }
  const named = objectFinder(map);
  warnings.push(...unreadWalls(leftOut, legend, named(NAMES.wall)));
  const stated: StatedMarks = {
    start: named(NAMES.startMark)
      .map((object) => geometry.tileOf(object))
      .at(0),
    doors: named(NAMES.doorMark).map((object) => geometry.tileOf(object)),
  };
  return { ...raw, warnings, stated };
}

type Size = Pick<SymbolTable, 'width' | 'height'>;

function sizeOf(map: TiledMap, shown: Placed[], limits: TextFile['limits']): Size {
  const { orientation, infinite, tileLayers } = map;
  const [width, height] = [Number(map.width), Number(map.height)];
  const refusal = (message: string): SchemaError => new SchemaError('unknown_format', message);
  if (orientation === 'hexagonal' || orientation === 'staggered') {
    throw refusal(`This Tiled map is ${quote(orientation)}, and only a grid of squares is read.`);
  }
  if (Number(infinite))
    throw refusal('This Tiled map is infinite. Turn that off in Map Properties.');
  if (shown.length === 0) throw refusal('This Tiled map has no visible layer of tiles.');
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new SchemaError('wrong_size', 'This Tiled map needs a width and a height.');
  }
  requireSize(width, height, limits);
  requireTileCount((width * height * tileLayers.length) / LAYERS_AT_THE_LIMIT, limits);
  return { width, height };
}

/** The tile numbers of a layer that are not in the table: it is hidden, or partly off the map. */
interface LeftOut {
  readonly layer: Placed;
  readonly gids: Set<number>;
}

function merge(
  layers: Placed[],
  { width, height }: Size,
  geometry: Geometry,
  limits: TextFile['limits'],
): { table: SymbolTable; leftOut: LeftOut[] } {
  const topmost = new Uint32Array(width * height);
  const leftOut = layers.map((layer) => {
    const shift = geometry.shiftOf(layer);
    const gids = new Set<number>();
    gidsOf(layer, topmost.length).forEach((gid, at) => {
      if (gid === 0) return;
      const [x, y] = [(at % width) + shift.x, Math.floor(at / width) + shift.y];
      const isOnMap = x >= 0 && y >= 0 && x < width && y < height;
      if (isOnMap && !layer.isHidden) topmost[y * width + x] = gid;
      else if (gids.size < MAX_LEFT_OUT) gids.add(gid);
    });
    return { layer, gids };
  });
  const table = tableOf({ width, height }, limits, (x, y) => String(topmost[y * width + x]));
  return { table: { ...table, hasWords: true }, leftOut };
}

function unreadWalls(leftOut: LeftOut[], legend: Legend, objects: Placed[]): Warning[] {
  const numbersFor = (role: Role): string[] => namedSymbols(legend, role, [], true);
  const [walls, all] = [new Set(numbersFor('wall')), new Set(ROLE_NAMES.flatMap(numbersFor))];
  const isWall = (gid: number): boolean =>
    walls.size > 0 ? walls.has(String(gid)) : !all.has(String(gid));
  const messages = leftOut
    .filter(({ gids }) => [...gids].some(isWall))
    .slice(0, MAX_LISTED_NUMBERS)
    .map(({ layer: { name, isHidden } }) => {
      const layer = typeof name === 'string' && name ? `The layer ${quote(name)}` : 'A layer';
      return isHidden
        ? `${layer} holds walls, but it is hidden and was left out. Show it in Tiled if they count.`
        : `${layer} has an offset that moves walls off the map, and those were left out.`;
    });
  if (objects.length > 0)
    messages.push('The map has walls that are objects. Only tiles were read as walls.');
  return messages.map((message) => ({ code: 'unread_walls', message }));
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

/** An object that shows a tile has that tile's class, unless it has one of its own. */
function objectFinder({ objects, tiles }: TiledMap): (pattern: RegExp) => Placed[] {
  const tileByGid = new Map(tiles.map((tile) => [tile.gid, tile]));
  const inherited = (object: Placed): Fields | undefined =>
    [object.type, object.class].some(Boolean)
      ? undefined
      : tileByGid.get(Number(object.gid) & GID_BITS);
  return (pattern) =>
    objects.filter(
      (object) => isNamed(object, pattern) || isNamed(inherited(object) ?? {}, pattern),
    );
}
