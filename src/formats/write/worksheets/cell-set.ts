/** Sets of mazes of cells: all alike, rising, or one of each pupil's name. */
import { OptionError } from '../../../engine/labyrinth/generate/option-error.ts';
import { effortOf } from '../../../engine/maze/effort.ts';
import { generateMaze, generateNearLevel } from '../../../engine/maze/generate.ts';
import { levelOfEffort } from '../../../engine/maze/levels.ts';
import { encodeMask } from '../../../engine/maze/masks/bitmap.ts';
import type { Maze } from '../../../engine/maze/maze.ts';
import { MAZE_LIMITS, type MazeOptions } from '../../../engine/maze/options.ts';
import { mazeOptionsToQuery } from '../../../engine/maze/query.ts';
import { risingMazes } from '../../../engine/maze/rising.ts';
import { UnmetWish } from '../../../engine/maze/unmet-wish.ts';
import { textMask } from '../../masks/text.ts';
import { allDifferent, levelAt, numberedSeed, type Puzzle } from './mazes.ts';
import type { CellWishes, SetPlan } from './options.ts';

type Wish = Partial<MazeOptions>;
type CellPuzzle = Puzzle & { maze: Maze };

/** A sheet's link must play in a page. */
const LIMIT = { maxCells: MAZE_LIMITS.maxBrowserCells };
const USUAL_WEAVE = 70;
/** At the edge of what a shape can reach, some seeds miss the level and others don't. */
const SEEDS_PER_SHAPE = 3;
const PASSED_OVER =
  'Where a level is too easy or too hard for a shape, the next in the list takes its place.';

/** `aspect` is that of the room on the page, which a level's rectangle is made to fill. */
export function cellSet(plan: SetPlan, cells: CellWishes, aspect: number): Generator<Puzzle> {
  if (cells.names) return nameSet(plan, cells, cells.names);
  const make = shapeRota(plan, cells, aspect);
  if (plan.lastLevel !== plan.level) return risingSet(plan, make);
  return allDifferent(plan, make, ({ maze }) =>
    [maze.start, maze.doors, maze.open.join('')].join(),
  );
}

export function puzzleOf(maze: Maze): CellPuzzle {
  const level = maze.options.level ?? levelOfEffort(effortOf(maze));
  return { maze, level, link: `/labyrinth/maze/?${mazeOptionsToQuery(maze.options)}` };
}

/** `weave` is for the look of that name, or else for the squares. With neither it is refused. */
function wishAt(cells: CellWishes, index: number): Wish {
  const { looks, weave } = cells;
  const look = looks[index % looks.length];
  if (look === 'weave') return { ...cells, tiling: 'square', weave: weave ?? USUAL_WEAVE };
  const isForAnother = looks.includes('weave') || (look !== 'square' && looks.includes('square'));
  return { ...cells, tiling: look, weave: isForAnother ? 0 : weave };
}

/** Gives each maze the next shape that can reach its level. If none can, the refusal stands. */
function shapeRota(
  plan: SetPlan,
  cells: CellWishes,
  aspect: number,
): (index: number, seed: string) => CellPuzzle {
  const { shapes, shapesFrom = 1 } = cells;
  const refusals = new Map<string, UnmetWish>();
  let turn = 0;

  function attempt(wish: Wish, seed: string): Maze | UnmetWish {
    const key = mazeOptionsToQuery(wish);
    const known = refusals.get(key);
    if (known) return known;
    for (let tried = 1; ; tried++) {
      try {
        return generateMaze(
          { ...wish, seed: tried === 1 ? seed : numberedSeed(`${tried}-${seed}`, 1) },
          LIMIT,
        );
      } catch (error) {
        if (!(error instanceof UnmetWish && error.instead.level)) throw error;
        const isNearMiss = Math.abs(error.instead.level - (wish.level ?? 0)) === 1;
        if (isNearMiss && tried < SEEDS_PER_SHAPE) continue;
        refusals.set(key, error);
        return error;
      }
    }
  }

  return (index, seed) => {
    const level = plan.level && levelAt(plan, index);
    const wish = { ...wishAt(cells, index), level };
    const isPlain = level !== undefined && level < shapesFrom;
    for (let passed = 0; ; passed++) {
      const shape = isPlain ? 'rectangle' : shapes[turn++ % shapes.length];
      const fillsPage = level && shape === 'rectangle' && !wish.mask && wish.tiling !== 'polar';
      const made = attempt(
        { ...wish, shape, aspect: wish.aspect ?? (fillsPage ? aspect : undefined) },
        seed,
      );
      if (!(made instanceof UnmetWish))
        return { ...puzzleOf(made), note: passed ? PASSED_OVER : undefined };
      if (passed === shapes.length - 1) throw made;
    }
  };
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
      ...wishAt(cells, index),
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
