import { MAX_PIXELS } from '../pictures/pixels.ts';
import { formatCount } from '../words.ts';
import { SchemaError } from './error.ts';

export interface ReadLimits {
  /** Tiles in a row or a column. */
  readonly maxSide: number;
  /** Tiles in all, once short rows are padded. */
  readonly maxTiles: number;
  /** The size of the file. Text that is already decoded is measured by its length. */
  readonly maxBytes: number;
  readonly maxDoors: number;
  /** Of a picture. A PNG's are counted by its header, before it is decoded. */
  readonly maxPixels: number;
  /** Tiles a side of a maze that has to be generated from a link. */
  readonly maxLinkSide: number;
}

const KIB = 1024;
const MIB = KIB * KIB;

export const READ_LIMITS: ReadLimits = {
  maxSide: 4001,
  maxTiles: 4001 * 4001,
  maxBytes: 64 * MIB,
  maxDoors: 100_000,
  maxPixels: MAX_PIXELS,
  maxLinkSide: 1001,
};

/** Throws a `SchemaError` for a file of too many bytes, so a caller can ask before loading it. */
export function requireFileSize(size: number, maxBytes = READ_LIMITS.maxBytes): void {
  if (size <= maxBytes) return;
  let limit = formatCount(maxBytes, 'byte');
  if (maxBytes % KIB === 0) limit = `${maxBytes / KIB} KiB`;
  if (maxBytes % MIB === 0) limit = `${maxBytes / MIB} MiB`;
  throw new SchemaError('too_large', `The file is larger than the limit of ${limit}.`);
}

/** Call it before making room for the tiles. */
export function requireSize(width: number, height: number, limits: ReadLimits): void {
  const { maxSide } = limits;
  if (width <= maxSide && height <= maxSide) return requireTileCount(width * height, limits);
  const how = width > maxSide ? 'wider' : 'taller';
  const message = `The maze is ${how} than the limit of ${formatCount(maxSide, 'tile')} a side.`;
  throw new SchemaError('too_large', message);
}

export function requireTileCount(count: number, { maxTiles }: ReadLimits): void {
  if (count <= maxTiles) return;
  const message = `The maze is over the limit of ${formatCount(maxTiles, 'tile')}, counting each row as long as the longest.`;
  throw new SchemaError('too_large', message);
}

/** The limits that were given, and the usual ones for the rest. */
export function limitsOf(given: Partial<ReadLimits>): ReadLimits {
  const {
    maxSide = READ_LIMITS.maxSide,
    maxTiles = Math.max(READ_LIMITS.maxTiles, maxSide * maxSide),
    maxBytes = READ_LIMITS.maxBytes,
    maxDoors = READ_LIMITS.maxDoors,
    maxPixels = READ_LIMITS.maxPixels,
    maxLinkSide = READ_LIMITS.maxLinkSide,
  } = given;
  return { maxSide, maxTiles, maxBytes, maxDoors, maxPixels, maxLinkSide };
}
