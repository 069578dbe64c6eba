/** What a family of maze files must provide. `families/index.ts` lists them. */
import type { Grid, Position } from '../../engine/labyrinth/schema.ts';
import type { Place } from './error.ts';
import type { ReadLimits } from './limits.ts';
import type { Line } from './lines.ts';

export const WARNING_CODES = [
  'skipped_text',
  'size_mismatch',
  'padded_rows',
  'blank_row',
  'spaced_tiles',
  'mixed_walls',
  'marks_from_gaps',
  'marks_differ',
] as const;

/** Something that the reader decided, and that the user may want to check. */
export interface Warning {
  code: (typeof WARNING_CODES)[number];
  message: string;
  /** Counted from 1. */
  line?: number;
}

/** A file's tiles as they were drawn, with any number of starts and doors. */
export interface RawSchema {
  readonly grid: Grid;
  readonly warnings: Warning[];
  /** Where the file has a tile. */
  readonly locate: (position: Position) => Place | undefined;
}

/** How to tell the rows of a maze from the text around them. Several families may share one. */
export interface RowStyle {
  /** Takes the trimmed start of a line. It forgives a typo, so that the reader can point at it. */
  readonly isRow: (sample: string) => boolean;
  /** Finds a start in a row. */
  readonly start: RegExp;
  /** A global pattern for one floor character. */
  readonly floor: RegExp;
  /** Drops the lines at either end that only look like rows. */
  readonly trim?: (rows: Line[]) => Line[];
}

interface FamilyTraits {
  /** Words that can follow "Read as". */
  readonly label: string;
  /** If so, one cell of the drawing is two steps. */
  readonly isLineDrawing?: boolean;
  /** If so, a gap in its border is never taken for a start or a door. */
  readonly hasOpenBorder?: boolean;
}

/** A family that is known by how its file begins, and reads the whole text itself. */
export interface HeaderFamily extends FamilyTraits {
  /** Nothing, if the file is of another family. `hasRows` says whether a text has a drawn maze. */
  readonly readFile: (
    text: string,
    limits: ReadLimits,
    hasRows: (text: string) => boolean,
  ) => RawSchema | undefined;
}

/** A family that draws a maze in rows, which are found for it among titles and notes. */
export interface RowFamily extends FamilyTraits {
  readonly style: RowStyle;
  /** Whether rows of that style are of this family. Without it, all are. */
  readonly fits?: (rows: Line[]) => boolean;
  /** `rows` may have blank lines among them, and `lines` is the whole file. */
  readonly readRows: (rows: Line[], limits: ReadLimits, lines: Line[]) => RawSchema;
}
