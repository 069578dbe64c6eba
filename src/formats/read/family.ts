/** What a family of maze files must provide. `families/index.ts` lists them. */
import type { Grid, Position } from '#engine/tiles/schema.ts';
import type { Pixels } from '../pictures/pixels.ts';
import type { Suggestion } from './advice.ts';
import type { Place } from './error.ts';
import type { Legend } from './legend.ts';
import type { ReadLimits } from './limits.ts';
import type { Line } from './lines.ts';

export const WARNING_CODES = [
  'skipped_text',
  'size_mismatch',
  'padded_rows',
  'blank_row',
  'spaced_tiles',
  'wide_tiles',
  'mixed_walls',
  'marks_from_gaps',
  'marks_differ',
  'marks_from_colours',
  'mixed_doors',
  'doubtful_walls',
  'doubtful_ends',
  'doubtful_order',
  'walls_differ',
  'merged_layers',
  'unclear_tiles',
  'unused_symbol',
  'unread_walls',
] as const;

/** Something that the reader decided, and that the user may want to check. */
export interface Warning {
  code: (typeof WARNING_CODES)[number];
  message: string;
  /** Counted from 1. */
  line?: number;
  /** Options for the other reading. The message ends by naming them. */
  suggestion?: Suggestion;
}

/** Positions that take the place of a file's own marks. */
export interface GivenMarks {
  readonly start?: Position;
  readonly doors?: readonly Position[];
}

export interface StatedMarks {
  readonly start?: Position;
  readonly doors: readonly Position[];
  /** For bare pairs, which are taken as `[x, y]` here: how sure that is. */
  readonly order?: 'likely' | 'unknown';
}

/** A file's tiles as they were drawn, with any number of starts and doors. */
export interface RawSchema {
  readonly grid: Grid;
  readonly warnings: Warning[];
  /** Where the file has a tile. */
  readonly locate: (position: Position) => Place | undefined;
  /** What the file has for a tile. Without it, a legend has nothing to name. */
  readonly symbolAt?: (position: Position) => string;
  /** Marks that the file gives as positions. */
  readonly stated?: StatedMarks;
  /** For a family that has files of both kinds. */
  readonly isLineDrawing?: boolean;
  /** The same file with its blank lines as rows, if any were left out. */
  readonly withBlankRows?: () => RawSchema;
  readonly picture?: PictureGrid;
}

/** Tile (x, y) lies between the pixels `columns[x]` and `columns[x + 1]`, and likewise in `rows`. */
export interface PictureGrid {
  readonly width: number;
  readonly height: number;
  readonly columns: number[];
  readonly rows: number[];
}

export interface TextFile {
  readonly text: string;
  readonly options: Legend & GivenMarks;
  readonly limits: ReadLimits;
  /** They are split on first use. */
  readonly lines: () => Line[];
  /** Whether a part of the text has a drawn maze. */
  readonly hasRows: (part: string) => boolean;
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
  /** If so, its files never have wall and floor the other way round. */
  readonly knowsWalls?: boolean;
}

/** A family that is known by how its file begins, and reads the whole text itself. */
export interface HeaderFamily extends FamilyTraits {
  /** Nothing, if the file is of another family. */
  readonly readFile: (file: TextFile) => RawSchema | undefined;
}

/** A family that draws a maze in rows, which are found for it among titles and notes. */
export interface RowFamily extends FamilyTraits {
  readonly style: RowStyle;
  /** Whether rows of that style are of this family. Without it, all are. */
  readonly fits?: (rows: Line[]) => boolean;
  /** `rows` may have blank lines among them. */
  readonly readRows: (rows: Line[], file: TextFile) => RawSchema;
}

export interface PictureFamily extends FamilyTraits {
  readonly readPixels: (pixels: Pixels, legend: Legend, limits: ReadLimits) => RawSchema;
}
