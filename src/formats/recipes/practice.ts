/** A learning maze of just what was got wrong. It needs no topic, so a playing page loads none. */
import { siftItems, siftQuestions, textOfRows } from '#engine/learning/own-rows.ts';
import { mistakesOn, rightAnswerAt } from '#engine/play/mistakes.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { routeOf, slipsOn } from '#engine/play/route.ts';
import type { Recipe } from './kind.ts';

/** Nothing, after a route with no mistake. */
export function practiceRecipe(puzzle: Puzzle, moves: string, seed: string): Recipe | undefined {
  const { plan } = puzzle;
  const mistakes = mistakesOn(puzzle, moves);
  if (!plan || mistakes.length === 0) return undefined;
  const recipeOf = (options: Record<string, string>): Recipe =>
    `?${new URLSearchParams({ topic: 'own', ...options, title: 'Practice', seed }).toString()}`;

  // A question keeps the wrong answers that were given, and a quiz's others beside them.
  const rows = new Map<string, string[]>();
  for (const { question, answer, right } of mistakes) {
    if (question === undefined || right === undefined) continue;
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
