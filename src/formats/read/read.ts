/** Reads a maze file of any family, by its content. */
import type { Grid, Position, Schema } from '../../engine/labyrinth/schema.ts';
import { toText } from './decode.ts';
import { SchemaError } from './error.ts';
import { FAMILIES, FAMILY_NAMES, type Family } from './families/index.ts';
import type { RawSchema, Warning } from './family.ts';
import { findRows, findStyle, skippedWarnings } from './find-rows.ts';
import { limitsOf, requireFileSize, type ReadLimits } from './limits.ts';
import { isFilled, splitLines } from './lines.ts';
import { settleMarks, type GivenMarks } from './marks.ts';

const STYLES = [
  ...new Set(Object.values(FAMILIES).flatMap((family) => ('style' in family ? family.style : []))),
];

export interface ReadOptions extends Partial<ReadLimits>, GivenMarks {}

/** How a file was read. */
export interface Reading {
  readonly family: Family;
  /** The family in words that can follow "Read as". */
  readonly familyLabel: string;
  /** If so, one cell of the drawing is two steps. */
  readonly isLineDrawing: boolean;
  readonly warnings: Warning[];
}

export interface GridReading extends Reading {
  /** Its tiles hold the start and the doors too. */
  readonly grid: Grid;
  readonly start?: Position;
  /** In reading order. */
  readonly doors: Position[];
}

export interface SchemaReading extends Reading {
  readonly schema: Schema;
}

/**
 * The tiles of a maze file, even if it has no start or no door.
 * @throws {@link SchemaError}
 */
export function readGrid(input: string | Uint8Array, options: ReadOptions = {}): GridReading {
  const limits = limitsOf(options);
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new TypeError('A maze file must be given as a string or a Uint8Array.');
  }
  requireFileSize(input.length, limits.maxBytes);
  const { family, raw } = readByContent(toText(input), limits);
  const { label, isLineDrawing = false, hasOpenBorder = false } = FAMILIES[family];
  return {
    grid: raw.grid,
    ...settleMarks(raw, options, { useGaps: !hasOpenBorder, maxDoors: limits.maxDoors }),
    family,
    familyLabel: label,
    isLineDrawing,
    warnings: raw.warnings,
  };
}

/**
 * The schema of a maze file. It has a start and a door, though perhaps no route between them.
 * @throws {@link SchemaError}
 */
export function parseSchema(input: string | Uint8Array, options: ReadOptions = {}): SchemaReading {
  const { grid, start, doors, ...reading } = readGrid(input, options);
  const read = `The file was read as ${reading.familyLabel} of ${grid.width} by ${grid.height} tiles`;
  if (!start) {
    const missing = doors.length > 0 ? 'no start' : 'no start and no door';
    throw new SchemaError('no_start', `${read}, and has ${missing}.`);
  }
  if (doors.length === 0) throw new SchemaError('no_door', `${read}, and has no door.`);
  return { schema: { ...grid, start, doors }, ...reading };
}

function readByContent(text: string, limits: ReadLimits): { family: Family; raw: RawSchema } {
  const hasRows = (part: string): boolean => !!findStyle(splitLines(part, limits), STYLES);
  for (const family of FAMILY_NAMES) {
    const reader = FAMILIES[family];
    const raw = 'readFile' in reader && reader.readFile(text, limits, hasRows);
    if (raw) return { family, raw };
  }

  const lines = splitLines(text, limits);
  if (!lines.some(isFilled)) throw new SchemaError('empty_file', 'The file is empty.');
  const style = findStyle(lines, STYLES);
  const rows = style ? findRows(lines, style) : [];
  for (const family of FAMILY_NAMES) {
    const reader = FAMILIES[family];
    if (!('style' in reader) || reader.style !== style || reader.fits?.(rows) === false) continue;
    const raw = reader.readRows(rows, limits, lines);
    raw.warnings.unshift(...skippedWarnings(lines, rows, raw.grid));
    return { family, raw };
  }
  const message =
    'No maze was found. Draw one with # for wall, . for floor, S for the start and D for a door.';
  throw new SchemaError('unknown_format', message);
}
