/** Reads a maze file of any family, by its content. */
import { search } from '#engine/tiles/route.ts';
import type { Grid, Position, Schema } from '#engine/tiles/schema.ts';
import type { Suggestion } from './advice.ts';
import {
  doubtDoors,
  doubtFloor,
  doubtWalls,
  doubtWidth,
  hasOpenBorder,
  swappedLegend,
} from './doubts.ts';
import { SchemaError } from './error.ts';
import { FAMILIES, type Family } from './families/index.ts';
import type { GivenMarks, PictureGrid, Warning } from './family.ts';
import { findFamily, type Found, type MazeFile } from './find-family.ts';
import { gives, hasLegend, type Legend } from './legend.ts';
import { limitsOf, type ReadLimits } from './limits.ts';
import { settleMarks } from './marks.ts';
import { placeStatedMarks } from './stated-marks.ts';

export interface ReadOptions extends Partial<ReadLimits>, GivenMarks, Legend {}

/** How a file was read. */
export interface Reading {
  readonly family: Family;
  /** The family in words that can follow "Read as". */
  readonly familyLabel: string;
  /** If so, one cell of the drawing is two steps. */
  readonly isLineDrawing: boolean;
  readonly warnings: Warning[];
  /** The legend that would read it with wall and floor the other way round. */
  readonly swapped?: Suggestion;
  /** Where the tiles were found in a picture. */
  readonly picture?: PictureGrid;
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
export function readGrid(input: MazeFile, options: ReadOptions = {}): GridReading {
  return settle(findFamily(input, options, limitsOf(options)), options);
}

/**
 * The schema of a maze file. It has a start and a door, though perhaps no route between them.
 * @throws {@link SchemaError}
 */
export function parseSchema(input: MazeFile, options: ReadOptions = {}): SchemaReading {
  const { grid, start, doors, ...reading } = readGrid(input, options);
  if (start && doors.length > 0) return { schema: { ...grid, start, doors }, ...reading };
  const missing = [...(start ? [] : ['no start']), ...(doors.length > 0 ? [] : ['no door'])];
  const read = `The file was read as ${reading.familyLabel} of ${grid.width} by ${grid.height} tiles`;
  const isInsideOut =
    !!reading.swapped && !gives(options, 'wall', 'floor') && hasOpenBorder({ grid }, 2);
  const doubt = isInsideOut
    ? ' Its border is floor, so wall and floor may be the other way round.'
    : '';
  const message = `${read}, and has ${missing.join(' and ')}.${doubt}`;
  const error = new SchemaError(start ? 'no_door' : 'no_start', message);
  throw error.advise(isInsideOut ? reading.swapped : undefined);
}

/** Places the marks. Blank lines count as corridors where the maze only makes sense with them. */
export function settle({ family, raw }: Found, options: ReadOptions): GridReading {
  const { withBlankRows } = raw;
  if (!withBlankRows) return withMarks({ family, raw }, options);
  const attempt = (read: () => Found['raw']): GridReading | SchemaError => {
    try {
      return withMarks({ family, raw: read() }, options);
    } catch (error) {
      if (error instanceof SchemaError) return error;
      throw error;
    }
  };
  const hasRoute = (result: GridReading | SchemaError): result is GridReading =>
    'grid' in result && !!result.start && !!search(result.grid, result.start);
  const without = attempt(() => raw);
  const best = hasRoute(without) ? without : ([attempt(withBlankRows)].find(hasRoute) ?? without);
  if (best instanceof SchemaError) throw best;
  return best;
}

function withMarks({ family, raw }: Found, options: ReadOptions): GridReading {
  const traits = FAMILIES[family];
  const isLineDrawing = raw.isLineDrawing ?? traits.isLineDrawing ?? false;
  const swapped = isLineDrawing || traits.knowsWalls ? undefined : swappedLegend(raw, options);
  const { grid, warnings, picture } = raw;
  if (hasLegend(options) && !raw.symbolAt) {
    const message = 'This kind of file has no symbols, so the legend was not used.';
    warnings.push({ code: 'unused_symbol', message });
  }
  if (!gives(options, 'doorMark') && !options.doors?.length && !picture) doubtDoors(raw);
  if (!gives(options, 'wall', 'floor')) doubtFloor(raw);
  if (family === 'block' || family === 'legend') doubtWidth(raw);
  const given = raw.symbolAt ? options : { start: options.start, doors: options.doors };
  placeStatedMarks(raw, given, swapped);
  const { maxDoors } = limitsOf(options);
  const marks = settleMarks(raw, options, { useGaps: !traits.hasOpenBorder, maxDoors, swapped });
  if (marks.start && swapped && !gives(options, 'wall', 'floor')) {
    doubtWalls(raw, marks.start, swapped);
  }
  return {
    grid,
    ...marks,
    family,
    familyLabel: traits.label,
    isLineDrawing,
    warnings,
    ...(swapped && { swapped }),
    ...(picture && { picture }),
  };
}
