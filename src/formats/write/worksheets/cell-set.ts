/** Sets of mazes of cells: all alike, rising, or one of each pupil's name. */
import type { Size } from '#engine/drawing/drawing.ts';
import { OptionError } from '#engine/option-error.ts';
import { effortOf } from '#engine/play/effort.ts';
import { generateNearLevel } from '#engine/cells/generate.ts';
import { levelOfEffort } from '#engine/cells/levels.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import { risingMazes } from '#engine/cells/rising.ts';
import { textMask } from '#formats/masks/text.ts';
import { allDifferent, levelAt, numberedSeed, type Puzzle } from './mazes.ts';
import type { CellWishes, SetPlan } from './options.ts';
import { LIMIT, lookAt, Rotation } from './rotation.ts';

type CellPuzzle = Puzzle & { maze: Maze };

const PASSED_OVER =
  'Where a shape is out of reach of a level, or too fine for the page, the next in the list takes its place.';

/** `room` is about what a maze has on the page, in points. */
export function cellSet(plan: SetPlan, cells: CellWishes, room: Size): Generator<Puzzle> {
  if (cells.names) return nameSet(plan, cells, cells.names);
  const rotation = new Rotation(cells, room);
  function make(index: number, seed: string): CellPuzzle {
    const { maze, isStandIn } = rotation.next(index, plan.level && levelAt(plan, index), seed);
    return { ...puzzleOf(maze), note: isStandIn ? PASSED_OVER : undefined };
  }
  if (plan.lastLevel !== plan.level) return risingSet(plan, make);
  return allDifferent(plan, make, ({ maze }) =>
    [maze.start, maze.doors, maze.open.join('')].join(),
  );
}

export function puzzleOf(maze: Maze): CellPuzzle {
  const level = maze.options.level ?? levelOfEffort(effortOf(maze));
  return { maze, level, link: `/labyrinth/maze/?${mazeOptionsToQuery(maze.options)}` };
}

/** A level at a time, so that the first page is soon there to preview. */
function* risingSet(
  plan: SetPlan,
  make: (index: number, seed: string) => CellPuzzle,
): Generator<Puzzle> {
  let drafts: CellPuzzle[] = [];
  for (let index = 0; index < plan.count; index++) {
    drafts.push(make(index, numberedSeed(plan.seed, index + 1)));
    if (index + 1 < plan.count && levelAt(plan, index + 1) === levelAt(plan, index)) continue;
    const mazes = risingMazes(
      drafts.map(({ maze }) => maze.options),
      LIMIT,
    );
    yield* mazes.map((maze, at) => ({ ...drafts[at], ...puzzleOf(maze) }));
    drafts = [];
  }
}

/** A long name can't be easy, and no pupil must go without, so each gets the nearest level. */
function* nameSet(
  { seed, level }: SetPlan,
  cells: CellWishes,
  names: readonly string[],
): Generator<Puzzle> {
  // All the masks first, so that a bad name is refused before any work.
  const masks = names.map((name) => forPupil(name, () => encodeMask(textMask(name))));
  for (const [index, name] of names.entries()) {
    const wish = {
      ...lookAt(cells, index),
      level,
      mask: masks[index],
      seed: numberedSeed(seed, index + 1),
    };
    const puzzle = puzzleOf(forPupil(name, () => generateNearLevel(wish, LIMIT)));
    const note = `A name that can't be had at level ${level ?? ''} gets the nearest level that its letters allow.`;
    yield { ...puzzle, name, note: level && puzzle.level !== level ? note : undefined };
  }
}

function forPupil<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OptionError && ['text', 'mask'].includes(error.option))) throw error;
    throw new OptionError(
      error.code,
      'names',
      `There can be no maze of "${name}". ${error.message}`,
    );
  }
}
