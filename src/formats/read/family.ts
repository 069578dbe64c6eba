/** What every reader takes and gives. A new family is one file, and one line in `read.ts`. */
import type { Grid, Position } from '../../engine/labyrinth/schema.ts';
import type { Place } from './error.ts';
import type { Line } from './lines.ts';

/** Each family of files, in words that can follow "Read as". */
export const FAMILY_LABELS = {
  arcade: 'a Labyrinth Arcade schema',
  block: 'a block maze',
  pacman: 'a Pac-Man layout',
  numbers: 'a table of numbers',
  lines: 'a line drawing',
  movingai: 'a Moving AI map',
  json: 'a maze in JSON',
} as const;
export type Family = keyof typeof FAMILY_LABELS;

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
export interface Sheet {
  readonly grid: Grid;
  readonly warnings: Warning[];
  /** Where the file has a tile. */
  readonly locate: (position: Position) => Place | undefined;
}

/** How to tell the rows of a maze from the text around them. Several families may share one. */
export interface RowStyle {
  /** Takes the trimmed start of a line. It forgives a typo, so that the reader can point at it. */
  readonly isRow: (sample: string) => boolean;
  readonly start: RegExp;
  /** A global pattern for one floor character. */
  readonly floor: RegExp;
  /** Drops the lines at either end that only look like rows. */
  readonly trim?: (rows: Line[]) => Line[];
}

/** A family that draws a maze in lines of text. `rows` may have blank lines among them. */
export interface TextFamily {
  readonly name: Family;
  readonly style: RowStyle;
  /** Whether rows of that style are of this family. Without it, all are. */
  readonly fits?: (rows: Line[]) => boolean;
  /** `lines` is the whole file. */
  readonly read: (rows: Line[], maxSide: number, lines: Line[]) => Sheet;
}
