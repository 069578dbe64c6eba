/** A learning maze: `?kind=quiz&topic=multiplication&tables=7&seed=abc`. */
import { UnreachableOptions } from '#engine/cells/unreachable-options.ts';
import { generateLearningMaze, type LearningMaze } from '#engine/learning/generate.ts';
import { LEARNING_LEVELS, learningOptionsFromQuery } from '#engine/learning/options.ts';
import { learningOptionsToQuery, type LearningOptions } from '#engine/learning/options.ts';
import { learningPuzzle } from '#engine/learning/puzzle.ts';
import { within, type Make } from './kind.ts';

const LEVELS_PER_NOTCH = 3;

export const make: Make = (params, { seed, shift }) => {
  const asked = learningOptionsFromQuery(params, { seed });
  const learning = shift === 0 ? generateLearningMaze(asked) : shifted(asked, shift);
  const { options } = learning;
  return {
    recipe: `?${learningOptionsToQuery(options)}`,
    seed: options.seed,
    puzzle: learningPuzzle(learning),
  };
};

/** As far as the items allow. */
function shifted(options: LearningOptions, shift: number): LearningMaze {
  const { usual, most } = LEARNING_LEVELS;
  const level = within((options.level ?? usual) + LEVELS_PER_NOTCH * shift, 1, most);
  const wish = { ...options, level, columns: undefined, rows: undefined };
  try {
    return generateLearningMaze(wish);
  } catch (error) {
    if (!(error instanceof UnreachableOptions)) throw error;
    return generateLearningMaze({ ...wish, ...error.instead });
  }
}
