/** What is needed of a Tiled map, from its JSON or its TMX. */
import type { Position } from '#engine/tiles/schema.ts';
import { isList, isObject } from '../json-values.ts';
import { childrenOf, type XmlElement } from '../xml.ts';

/** JSON has numbers where TMX has text, so each value is converted where it is used. */
export type Fields = Partial<Record<string, unknown>>;

/** A layer or an object, with what the groups and the layer around it add. */
export interface Placed extends Fields {
  /** In pixels of the screen. */
  readonly offset: Position;
  readonly isHidden: boolean;
}

export interface TiledMap extends Fields {
  /** From the bottom up, with groups opened. */
  readonly tileLayers: Placed[];
  /** Those that are visible. */
  readonly objects: Placed[];
  readonly tilesets: Fields[];
  /** The tiles that the tilesets in the file describe, each with its `gid`. */
  readonly tiles: Fields[];
}

const MAX_GROUP_DEPTH = 20;

const listOf = (value: unknown): Fields[] => (isList(value) ? value.filter(isObject) : []);

function within({ offset, isHidden }: Placed, part: Fields): Placed {
  return {
    ...part,
    offset: {
      x: offset.x + (Number(part.offsetx) || 0),
      y: offset.y + (Number(part.offsety) || 0),
    },
    isHidden: isHidden || part.visible === false || part.visible === '0',
  };
}

export function mapOfJson(map: Fields): TiledMap {
  const opened = (group: Placed, depth: number): Placed[] =>
    listOf(depth < MAX_GROUP_DEPTH ? group.layers : [])
      .map((layer) => within(group, layer))
      .flatMap((layer) => (layer.type === 'group' ? opened(layer, depth + 1) : [layer]));
  const layers = opened({ layers: map.layers, offset: { x: 0, y: 0 }, isHidden: false }, 0);
  return {
    ...map,
    tileLayers: layers.filter(({ type }) => type === 'tilelayer'),
    objects: layers
      .flatMap((layer) => listOf(layer.objects).map((object) => within(layer, object)))
      .filter(({ isHidden }) => !isHidden),
    tilesets: listOf(map.tilesets),
    tiles: listOf(map.tilesets).flatMap(({ firstgid, tiles }) =>
      listOf(tiles).map((tile) => ({ ...tile, gid: Number(firstgid) + Number(tile.id) })),
    ),
  };
}

/** Gives the elements the shape that they have in JSON. */
export function mapOfTmx(map: XmlElement): TiledMap {
  const attributesOf = (parent: XmlElement, name: string): Fields[] =>
    childrenOf(parent, name).map(({ attributes }) => attributes);
  const layersOf = (parent: XmlElement, depth: number): Fields[] =>
    childrenOf(parent, 'layer', 'objectgroup', 'group').map((layer) => {
      const { name, attributes } = layer;
      const data = childrenOf(layer, 'data').at(0);
      const gids = data && attributesOf(data, 'tile').map(({ gid }) => Number(gid ?? 0));
      return {
        ...attributes,
        ...data?.attributes,
        type: name === 'layer' ? 'tilelayer' : name,
        data: data?.attributes.encoding ? data.text : gids,
        objects: attributesOf(layer, 'object'),
        layers: depth < MAX_GROUP_DEPTH ? layersOf(layer, depth + 1) : [],
      };
    });
  const tilesets = childrenOf(map, 'tileset').map((tileset) => ({
    ...tileset.attributes,
    tiles: attributesOf(tileset, 'tile'),
  }));
  return mapOfJson({ ...map.attributes, tilesets, layers: layersOf(map, 0) });
}
