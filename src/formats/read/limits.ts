import { formatCount } from '../words.ts';
import { SchemaError } from './error.ts';

export interface ReadLimits {
  /** Tiles in a row or a column. */
  readonly maxSide: number;
  /** The size of the file. Text that is already decoded is measured by its length. */
  readonly maxBytes: number;
  readonly maxDoors: number;
}

const KIB = 1024;
const MIB = KIB * KIB;

export const READ_LIMITS: ReadLimits = { maxSide: 4001, maxBytes: 64 * MIB, maxDoors: 100_000 };

/** Throws a `SchemaError` for a file of too many bytes, so a caller can ask before loading it. */
export function requireFileSize(size: number, maxBytes = READ_LIMITS.maxBytes): void {
  if (size <= maxBytes) return;
  let limit = formatCount(maxBytes, 'byte');
  if (maxBytes % KIB === 0) limit = `${maxBytes / KIB} KiB`;
  if (maxBytes % MIB === 0) limit = `${maxBytes / MIB} MiB`;
  throw new SchemaError('too_large', `The file is larger than the limit of ${limit}.`);
}

export function requireSides(width: number, height: number, maxSide: number): void {
  if (width <= maxSide && height <= maxSide) return;
  const how = width > maxSide ? 'wider' : 'taller';
  const message = `The maze is ${how} than the limit of ${formatCount(maxSide, 'tile')} a side.`;
  throw new SchemaError('too_large', message);
}
