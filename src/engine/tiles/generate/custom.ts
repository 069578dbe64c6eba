/**
 * A schema to order. As with the levels, every random draw is part of the promise that options and
 * a seed keep their schema, and so is the search budget.
 */
import { Random } from '#engine/random.ts';
import { markSchema, type Schema } from '../schema.ts';
import { FLOOR } from '../tiles.ts';
import { ALGORITHM_TABLE } from './algorithms/index.ts';
import {
  blankCells,
  tileOfCell,
  toGrid,
  type CellGrid,
  type CellGridWatcher,
} from './cell-grid.ts';
import { openDeadEnds } from './loops.ts';
import { placeMarks, type Marks } from './marks.ts';
import { OptionError } from '#engine/option-error.ts';
import { checkOptions, type SchemaOptions } from './options.ts';
import { outline } from './outline.ts';
import { DOWN, RIGHT } from './ways.ts';

/** The cells that may be carved in search of `minSteps`, which a Worker must be able to afford. */
const SEARCH_CELLS = 20_000;
const MAX_CARVINGS = 64;

/**
 * The schema that the options stand for, in every runtime and release. Each option has a default.
 * Throws an `OptionError` for a bad one, or for a wish that can't be met.
 */
export function generateSchema(given: Partial<SchemaOptions> = {}): Schema {
  return carveSchema(checkOptions(given));
}

/** A watcher is told of every carving that is tried. With no `minSteps` there is just one. */
export function carveSchema(options: SchemaOptions, watcher?: CellGridWatcher): Schema {
  const { width, height, shape, algorithm, minSteps } = options;
  const blank = blankCells(width, height, shape);
  const slots = outline(blank);
  const maze = `A ${width} x ${height} ${shape}`;
  if (options.doors > slots.length) {
    const message = `${maze} has room for at most ${slots.length} doors, not ${options.doors}.`;
    throw new OptionError('too_many_doors', 'doors', message, slots.length);
  }
  // A small maze is quickly searched, and its refusal can then name a length that will work.
  const throughEveryCell = 2 * blank.count - 1;
  if (minSteps > throughEveryCell && blank.count > SEARCH_CELLS) {
    const message = `${maze} can't hold a route of ${minSteps} steps: one through every cell has ${throughEveryCell}, and a maze's is far shorter.`;
    throw new OptionError('route_too_long', 'minSteps', message, throughEveryCell);
  }

  const random = new Random(`custom ${algorithm} ${options.seed}`);
  const carvings = Math.max(1, Math.min(MAX_CARVINGS, Math.floor(SEARCH_CELLS / blank.count)));
  let longest = 0;
  for (let carving = 0; carving < carvings; carving++) {
    const cells = { ...blank, passages: blank.passages.slice(), watcher };
    ALGORITHM_TABLE[algorithm].carve(cells, random);
    openDeadEnds(cells, options.loops, random);
    const marks = placeMarks(cells, slots, options, random);
    if (marks.steps >= minSteps) return toSchema(cells, marks, options);
    longest = Math.max(longest, marks.steps);
  }
  const message = `${maze} with these options and this seed has a best route of at most ${longest} steps, not ${minSteps}. ${adviceFor(options)}`;
  throw new OptionError('route_too_long', 'minSteps', message, longest);
}

function adviceFor({ algorithm, doors, loops }: SchemaOptions): string {
  const changes = [
    'a larger size',
    ...(loops > 0 ? ['fewer loops'] : []),
    ...(doors > 1 ? ['fewer doors'] : []),
    ...(algorithm === 'backtracker' ? [] : ['the backtracker']),
  ];
  return `For more, try ${changes.join(' or ')}.`;
}

function toSchema(cells: CellGrid, marks: Marks, { width, height, shape }: SchemaOptions): Schema {
  const grid = toGrid(cells, width, height);
  const doors = marks.doors.map(({ cell, way }) => {
    const step = [-width, 1, width, -1][way];
    const door = tileOfCell(cells, cell, width) + step;
    // A rectangle's doors are on its very edge, also where an even side doubles the wall.
    const isDoubled = (way === RIGHT && width % 2 === 0) || (way === DOWN && height % 2 === 0);
    if (!isDoubled || shape !== 'rectangle') return door;
    grid.tiles[door] = FLOOR;
    return door + step;
  });
  return markSchema(grid, tileOfCell(cells, marks.start, width), doors);
}
