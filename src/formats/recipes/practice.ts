/** A learning maze of just what was got wrong. It needs only the maze as it is sent. */
import { siftItems, siftQuestions, textOfRows } from '#engine/learning/own-rows.ts';
import { spelling } from '#engine/learning/topics/spelling.ts';
import { OptionError } from '#engine/option-error.ts';
import { mistakesOn, rightAnswerAt, type Mistake } from '#engine/play/mistakes.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { routeOf, slipsOn } from '#engine/play/route.ts';
import type { Recipe } from './kind.ts';

/** A gap such as "_at" means nothing without its word. Gives nothing if they make no trail. */
function misspeltWords(mistakes: Mistake[]): string | undefined {
  const all = mistakes.flatMap(({ question, right = '' }) =>
    question?.includes('_') ? question.replace('_', () => right) : [],
  );
  const words = [...new Set(all)].join(',');
  try {
    spelling.content({ words });
    return words;
  } catch (error) {
    if (error instanceof OptionError) return undefined;
    throw error;
  }
}

/** Nothing, after a route with no mistake. */
export function practiceRecipe(puzzle: Puzzle, moves: string, seed: string): Recipe | undefined {
  const { plan } = puzzle;
  const mistakes = mistakesOn(puzzle, moves);
  if (!plan || mistakes.length === 0) return undefined;
  const linkOf = (options: Record<string, string>): Recipe =>
    `?${new URLSearchParams({ ...options, seed }).toString()}`;
  const recipeOf = (options: Record<string, string>): Recipe =>
    linkOf({ topic: 'own', ...options, title: 'Practice' });

  const words = plan.answers ? undefined : misspeltWords(mistakes);
  if (words) return linkOf({ kind: 'trail', topic: 'spelling', words });

  // A question keeps the wrong answers that were given, and a quiz's others beside them.
  const rows = new Map<string, string[]>();
  for (const { question, answer, right } of mistakes) {
    if (question === undefined || right === undefined) continue;
    if ((rows.get(question)?.[0] ?? right) !== right) continue;
    const cell = plan.labels?.indexOf(question);
    const offered = plan.answers?.flatMap(({ from, text }) => (from === cell ? text : [])) ?? [];
    rows.set(question, [...new Set([right, answer, ...(rows.get(question) ?? []), ...offered])]);
  }
  const { kept } = siftQuestions(
    Array.from(rows, ([question, all]) => [question, ...all.slice(0, 6)]),
  );
  if (kept.length > 0) return recipeOf({ kind: 'quiz', questions: textOfRows(kept) });
  if (plan.answers ?? plan.questions) return undefined;

  // Items were sorted: those that were stepped on in error, and those that were overlooked.
  const pairs = slipsOn(puzzle, routeOf(puzzle, moves)).map(({ from, to }) =>
    [rightAnswerAt(puzzle, plan, from), plan.labels?.[to] ?? ''].join('\t'),
  );
  const { fits, misses } = siftItems([...new Set(pairs)].map((pair) => pair.split('\t'))).kept;
  return recipeOf({
    kind: 'trail',
    fits: fits.join('\n'),
    misses: misses.join('\n'),
    instruction: plan.instruction ?? '',
  });
}
