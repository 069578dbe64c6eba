/** Where Tiled draws a layer or an object, in the tiles of the map's lowest visible layer. */
import type { Position } from '#engine/tiles/schema.ts';
import { GID_BITS } from './layer.ts';
import type { Placed, TiledMap } from './map.ts';

/** A quarter turn leaves an error in the last digits, which must not tip a point over a tile's edge. */
const ROUNDING = 1e-9;

export class Geometry {
  private readonly map: TiledMap;
  private readonly tile: Position;
  private readonly isIsometric: boolean;
  private readonly origin: Position;

  constructor(map: TiledMap, lowest: Placed) {
    this.map = map;
    this.tile = { x: Number(map.tilewidth) || 1, y: Number(map.tileheight) || 1 };
    this.isIsometric = map.orientation === 'isometric';
    this.origin = lowest.offset;
  }

  /** To the nearest tile, since a few pixels only give a layer some depth. */
  shiftOf(layer: Placed): Position {
    const { x, y } = this.offsetOf(layer);
    return { x: Math.round(x), y: Math.round(y) };
  }

  /** The tile under an object's middle. */
  tileOf(object: Placed): Position {
    const point = this.fromObjectUnits(Number(object.x), Number(object.y));
    const offset = this.offsetOf(object);
    // An object turns clockwise round its point.
    const { x, y } = this.reachOf(object);
    const angle = ((Number(object.rotation) || 0) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = this.fromScreen(x * cos - y * sin, x * sin + y * cos);
    return {
      x: Math.floor(point.x + offset.x + reach.x + ROUNDING),
      y: Math.floor(point.y + offset.y + reach.y + ROUNDING),
    };
  }

  private offsetOf({ offset }: Placed): Position {
    return this.fromScreen(offset.x - this.origin.x, offset.y - this.origin.y);
  }

  /** From an object's point to its middle, on the screen. */
  private reachOf(object: Placed): Position {
    const { tile } = this;
    const [width, height] = [Number(object.width) || 0, Number(object.height) || 0];
    if (!object.gid) {
      if (!this.isIsometric) return { x: width / 2, y: height / 2 };
      const { x, y } = this.fromObjectUnits(width / 2, height / 2);
      return { x: ((x - y) * tile.x) / 2, y: ((x + y) * tile.y) / 2 };
    }
    const alignment = this.alignmentOf(Number(object.gid) & GID_BITS);
    const lean = (before: string, after: string): number =>
      (Number(alignment.includes(before)) - Number(alignment.includes(after))) / 2;
    return {
      x: lean('left', 'right') * (width || tile.x),
      y: lean('top', 'bottom') * (height || tile.y),
    };
  }

  /** Which part of a tile stands on its object's point. */
  private alignmentOf(gid: number): string {
    const given = this.map.tilesets.findLast(
      ({ firstgid }) => Number(firstgid) <= gid,
    )?.objectalignment;
    if (typeof given === 'string' && given !== 'unspecified') return given;
    return this.isIsometric ? 'bottom' : 'bottomleft';
  }

  /** An isometric map measures its objects both ways in its tiles' height. */
  private fromObjectUnits(x: number, y: number): Position {
    return { x: x / this.tile[this.isIsometric ? 'y' : 'x'], y: y / this.tile.y };
  }

  private fromScreen(x: number, y: number): Position {
    const [across, down] = [x / this.tile.x, y / this.tile.y];
    return this.isIsometric ? { x: down + across, y: down - across } : { x: across, y: down };
  }
}
