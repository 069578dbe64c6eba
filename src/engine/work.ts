/**
 * How much work a maze will take to make, told from its options alone. A unit is about a microsecond
 * of one warm core. A level is a search whose length varies with the seed, so the figures are for
 * an unlucky seed, and most take a tenth of it. `npm run bench -- expensive` holds them to the clock.
 */
import { MAZE_LEVELS } from './cells/levels.ts';
import { DEFAULT_MAZE_OPTIONS, MAZE_LIMITS, type MazeOptions } from './cells/options.ts';
import { DEFAULT_SIZE } from './cells/tilings/lattice.ts';
import { DEFAULT_OPTIONS, type SchemaOptions } from './tiles/generate/options.ts';

const PER_CELL = { carving: 0.5, weave: 5, randomWalk: 0.8, longestWalk: 8, cutting: 2.5 };
/** Tracing an outline or bridging a mask's parts, however few cells there are. */
const PER_STENCIL = { shape: 5000, mask: 50_000 };
/** A stencil with no size is cut from about this many cells. */
const STENCIL_CELLS = 1500;
const CELLS_PER_EFFORT = { backtracker: 1.3, others: 2.6 };
/** The carvings of a search that finds its level, and of one that may have to try other levels. */
const CARVINGS = { plain: 16, hindered: 64 };
/** A search that fails takes this much, however small the mazes. */
const FAILED_SEARCH = 30_000;
/** What each of these options multiplies a search by. Together they can put a level out of reach. */
const PER_HINDRANCE = 2;
/** A search is bounded, and the worst that is known takes this much. */
const MOST_SEARCH = 3_000_000;

const PER_TILE = 0.1;
const MIN_STEPS_SEARCH = 8000;

/** The cells that a maze is cut from: exact for a plain one with a size, and otherwise generous. */
export function mazeCells(options: Partial<MazeOptions>): number {
  const { tiling, level, columns, rows, rings, algorithm = 'backtracker' } = options;
  if (level) {
    const { maxEffort } = MAZE_LEVELS[Math.min(level, MAZE_LEVELS.length) - 1];
    const perEffort = CELLS_PER_EFFORT[algorithm === 'backtracker' ? algorithm : 'others'];
    return Math.min(MAZE_LIMITS.maxApiCells, Math.ceil(maxEffort * perEffort));
  }
  const side = rings ?? columns ?? rows;
  if (hasStencil(options) && !(columns && rows) && !rings) {
    return side ? 3 * side * side : STENCIL_CELLS;
  }
  if (tiling === 'polar') return 4 * (rings ?? DEFAULT_SIZE.rings) ** 2;
  return (columns ?? DEFAULT_SIZE.columns) * (rows ?? DEFAULT_SIZE.rows);
}

/** For `generateMaze`. */
export function mazeWork(options: Partial<MazeOptions>): number {
  const { level, mask, weave = 0, loops = 0, doors = 1, aspect = 100 } = options;
  const perCell =
    PER_CELL.carving +
    (weave > 0 ? PER_CELL.weave : 0) +
    (hasStencil(options) ? PER_CELL.cutting : 0) +
    walkingPerCell(options);
  const stencil = hasStencil(options) ? PER_STENCIL[mask ? 'mask' : 'shape'] : 0;
  const carving = mazeCells(options) * perCell;
  if (!level) return Math.ceil(stencil + carving);

  const hindrances = [
    hasStencil(options),
    mask,
    weave > 0,
    loops > 0,
    doors > 1,
    aspect !== 100,
  ].filter(Boolean);
  if (hindrances.length === 0) return Math.ceil(CARVINGS.plain * carving);
  const search = FAILED_SEARCH + stencil + CARVINGS.hindered * carving;
  return Math.min(MOST_SEARCH, Math.ceil(search * PER_HINDRANCE ** (hindrances.length - 1)));
}

function hasStencil({ mask, shape = DEFAULT_MAZE_OPTIONS.shape }: Partial<MazeOptions>): boolean {
  return mask !== undefined || shape !== 'rectangle';
}

/** A random walk is slow to cover whatever is long and thin. */
function walkingPerCell(options: Partial<MazeOptions>): number {
  const {
    algorithm,
    mask,
    aspect = 100,
    columns = DEFAULT_SIZE.columns,
    rows = DEFAULT_SIZE.rows,
  } = options;
  if (algorithm !== 'wilson' && algorithm !== 'aldous-broder') return 0;
  if (mask) return PER_CELL.longestWalk;

  const thinness = Math.max(thinnessOf(columns, rows), thinnessOf(aspect, 100));
  return Math.min(PER_CELL.longestWalk, PER_CELL.randomWalk * thinness);
}

export function schemaTiles(options: Partial<SchemaOptions>): number {
  return (options.width ?? DEFAULT_OPTIONS.width) * (options.height ?? DEFAULT_OPTIONS.height);
}

/** For `generateSchema`. A level of the game takes under 500. */
export function schemaWork(options: Partial<SchemaOptions>): number {
  const {
    width = DEFAULT_OPTIONS.width,
    height = DEFAULT_OPTIONS.height,
    algorithm,
    minSteps,
  } = options;
  const walking = algorithm === 'wilson' ? Math.max(1, thinnessOf(width, height) / 4) : 1;
  return Math.ceil(walking * (schemaTiles(options) * PER_TILE + (minSteps ? MIN_STEPS_SEARCH : 0)));
}

function thinnessOf(width: number, height: number): number {
  return Math.max(width / height, height / width);
}
