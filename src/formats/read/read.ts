/** Reads a maze file of any family, by its content. */
import type { Grid, Position, Schema } from '../../engine/labyrinth/schema.ts';
import { toText } from './decode.ts';
import { SchemaError } from './error.ts';
import { arcade } from './families/arcade.ts';
import { block } from './families/block.ts';
import { jsonStart, readJson } from './families/json.ts';
import { lineDrawing } from './families/line-drawing.ts';
import { readMovingAi } from './families/moving-ai.ts';
import { numbers } from './families/numbers.ts';
import { pacman } from './families/pacman.ts';
import { FAMILY_LABELS, type Family, type Sheet, type Warning } from './family.ts';
import { findRows, findStyle, skippedWarnings } from './find-rows.ts';
import { READ_LIMITS, requireFileSize, type ReadLimits } from './limits.ts';
import { isFilled, splitLines } from './lines.ts';
import { settleMarks, type GivenMarks } from './marks.ts';

/** Among families of one style, the first that fits is taken. */
const TEXT_FAMILIES = [arcade, pacman, block, numbers, lineDrawing];
const STYLES = [...new Set(TEXT_FAMILIES.map(({ style }) => style))];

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
  const {
    maxSide = READ_LIMITS.maxSide,
    maxBytes = READ_LIMITS.maxBytes,
    maxDoors = READ_LIMITS.maxDoors,
  } = options;
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new TypeError('A maze file must be given as a string or a Uint8Array.');
  }
  requireFileSize(input.length, maxBytes);
  const { family, sheet } = readSheet(toText(input), maxSide);
  return {
    grid: sheet.grid,
    // The edge of a Moving AI map is open wherever the land is.
    ...settleMarks(sheet, options, { useGaps: family !== 'movingai', maxDoors }),
    family,
    familyLabel: FAMILY_LABELS[family],
    isLineDrawing: family === 'lines',
    warnings: sheet.warnings,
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

function readSheet(text: string, maxSide: number): { family: Family; sheet: Sheet } {
  const json = jsonStart(text);
  if (json >= 0 && !findStyle(splitLines(text.slice(0, json), maxSide), STYLES)) {
    return { family: 'json', sheet: readJson(text, json, maxSide) };
  }
  const lines = splitLines(text, maxSide);
  if (!lines.some(isFilled)) throw new SchemaError('empty_file', 'The file is empty.');
  const map = readMovingAi(lines, maxSide);
  if (map) return { family: 'movingai', sheet: map };

  const style = findStyle(lines, STYLES);
  const rows = style ? findRows(lines, style) : [];
  const family = TEXT_FAMILIES.find((each) => each.style === style && (each.fits?.(rows) ?? true));
  if (!family) {
    const message =
      'No maze was found. Draw one with # for wall, . for floor, S for the start and D for a door.';
    throw new SchemaError('unknown_format', message);
  }
  const sheet = family.read(rows, maxSide, lines);
  sheet.warnings.unshift(...skippedWarnings(lines, rows, sheet.grid));
  return { family: family.name, sheet };
}
