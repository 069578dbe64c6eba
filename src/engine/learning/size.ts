/** How many cells a learning maze has, and how many of them its route takes. */
import { UnreachableOptions } from '../cells/unreachable-options.ts';
import { greatest } from '../play/graph.ts';
import { range } from './chance.ts';
import { LEARNING_LEVELS, LEARNING_SIDES, type LearningOptions } from './options.ts';
import type { Questions, Sequence, Sorting } from './topic.ts';

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

type Content = Sorting | Sequence | Questions;

/** A route never touches itself, so it can take only so many cells in a hundred. */
const ROUTE_SHARES = {
  square: { trail: 38, quiz: 50, most: 45 },
  hexagon: { trail: 33, quiz: 42, most: 38 },
};

const cellsOf = ({ columns, rows }: GridSize): number => columns * rows;

function shareOf(size: GridSize, percent: number): number {
  return Math.max(size.columns + 1, size.rows + 1, Math.floor((cellsOf(size) * percent) / 100));
}

/** In cells, with the start and the door. */
export function wantedLength({ kind, tiling }: LearningOptions, size: GridSize): number {
  return shareOf(size, ROUTE_SHARES[tiling][kind]);
}

/** A little taller than wide, as a sheet and a phone are. */
function sizeOfLevel({ kind }: LearningOptions, level: number): GridSize {
  if (kind === 'quiz') {
    return { columns: 3 + Math.floor(level / 5), rows: 3 + Math.floor((level + 1) / 4) };
  }
  const columns = 4 + Math.floor((2 * level) / 5);
  return { columns, rows: columns + Math.floor(level / 6) };
}

/** Why the content can't have a size, if it can't. `slack` is how far a route must be able to wind. */
function faultOf(
  options: LearningOptions,
  content: Content,
  size: GridSize,
  slack = 1,
): string | undefined {
  const { mostCells = Infinity, mostSide = Infinity } = content;
  if (cellsOf(size) > Math.max(mostCells, cellsOf(sizeOfLevel(options, 1)))) {
    return 'There are too few items for a maze of this size.';
  }
  if (Math.max(size.columns, size.rows) > mostSide) {
    return 'The texts would be too small to read in a maze of this size.';
  }
  if (!('items' in content)) return undefined;
  const { length } = content.items(wantedLength(options, size));
  if (length > shareOf(size, ROUTE_SHARES[options.tiling].most)) {
    return `A route of ${length} cells is too long for a maze of this size.`;
  }
  const isShort = size.rows > Math.max(LEARNING_SIDES.least, length / slack);
  return isShort
    ? `A route of ${length} cells is too short to cross a maze of this size.`
    : undefined;
}

const WINDING = 1.3;

/** The smallest size whose route has the steps, or else the largest that can be read. */
function sizeForSteps(options: LearningOptions, content: Content, steps: number): GridSize {
  const { mostSide = LEARNING_SIDES.most[options.kind] } = content;
  const enough = range(LEARNING_SIDES.least, mostSide - 1)
    .flatMap((side) => [side, side + 1].map((rows) => ({ columns: side, rows })))
    .find((size) => wantedLength(options, size) > steps);
  return enough ?? { columns: mostSide, rows: mostSide };
}

/**
 * The size that was asked for, or an error that names one that would do. Where none was asked for,
 * and for a route with a length of its own, the level gives way to the nearest size that suits.
 */
export function sizeOf(options: LearningOptions, content: Content): GridSize {
  const { level = LEARNING_LEVELS.usual, columns, rows } = options;
  if (content.needsSquares && options.tiling !== 'square') {
    const message = 'These texts are too long to read in hexagons. Squares would do.';
    throw new UnreachableOptions('size_too_small', message, { tiling: 'square' });
  }
  if (content.wantedSteps && (options.level ?? columns ?? rows) === undefined)
    return sizeForSteps(options, content, content.wantedSteps);
  const usual = sizeOfLevel(options, level);
  const asked = { columns: columns ?? usual.columns, rows: rows ?? usual.rows };
  const isExact = (columns ?? rows) !== undefined;
  const fault = faultOf(options, content, asked, isExact ? 1 : WINDING);
  if (!fault) return asked;

  const most = LEARNING_SIDES.most[options.kind];
  const suitable = range(LEARNING_SIDES.least, most)
    .flatMap((side) => [0, 1, -1].map((more) => ({ columns: side, rows: side + more })))
    .filter((size) => size.rows >= LEARNING_SIDES.least && size.rows <= most)
    .filter((size) => !faultOf(options, content, size, WINDING));
  const nearest = greatest(suitable, (size) => -Math.abs(cellsOf(size) - cellsOf(asked)));
  if (isExact) {
    const message = `${fault} ${nearest.columns} columns and ${nearest.rows} rows would do.`;
    throw new UnreachableOptions('size_too_small', message, nearest);
  }
  if (options.level === undefined || 'items' in content) return nearest;
  const highest = range(1, level).filter(
    (lower) => !faultOf(options, content, sizeOfLevel(options, lower)),
  ).length;
  const message = `${fault} A difficulty of up to ${highest} would do.`;
  throw new UnreachableOptions('level_out_of_reach', message, { level: highest });
}
