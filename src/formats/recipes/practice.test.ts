import { expect, test } from 'vitest';
import { mistakesOn } from '#engine/play/mistakes.ts';
import { receive } from '#engine/play/receive.ts';
import { faultOn, routeOf } from '#engine/play/route.ts';
import { openLink } from './index.ts';
import { practiceRecipe } from './practice.ts';

/** As a referee has it, with a route that takes a wrong step at the start. */
async function slipped(link) {
  const puzzle = receive(JSON.parse(JSON.stringify((await openLink(link)).puzzle.send())));
  const { move } = puzzle.course.exitsOf(puzzle.course.start).find(({ slip }) => slip >= 0);
  const moves = move + puzzle.solution;
  expect(faultOn(puzzle, routeOf(puzzle, moves))).toBeUndefined();
  const practice = await openLink(practiceRecipe(puzzle, moves, 'a'));
  const { plan } = practice.puzzle;
  return { mistakes: mistakesOn(puzzle, moves), labels: new Set(plan.labels), plan };
}

test('a missed question is named with both answers, and practised alone', async () => {
  const { mistakes, labels } = await slipped('?kind=quiz&tables=7');
  const [{ question, answer, right }] = mistakes;
  const [one, other] = question.split(' × ');
  expect([mistakes.length, Number(right)]).toEqual([1, one * other]);
  expect(answer).not.toBe(right);
  expect(labels).toEqual(new Set([question, '★']));
});

test('an item that does not fit is practised beside the one that was overlooked', async () => {
  const { mistakes, labels } = await slipped('?kind=trail&of=7');
  expect(mistakes).toEqual([{ answer: expect.any(String) }]);
  expect([...labels].filter((label) => label % 7 !== 0)).toEqual([mistakes[0].answer]);
  expect(labels.size).toBe(2);
});

test('a slip in counting becomes a question', async () => {
  const { mistakes, labels } = await slipped('?kind=trail&topic=counting&step=5');
  expect(mistakes).toMatchObject([{ question: '5, …', right: '10' }]);
  expect(labels).toContain('5, …');
});

test('a slip in spelling is practised in its own word, which a gap alone would not name', async () => {
  const { mistakes, plan } = await slipped('?kind=trail&topic=spelling&words=cot,cat,cut');
  expect(mistakes).toMatchObject([{ question: 'c_t', right: 'o' }]);
  expect(plan.instruction).toBe('Spell these words in order: cot.');
});

test('a route with no mistake leaves nothing to practise', async () => {
  const { puzzle } = await openLink('?kind=quiz');
  expect(practiceRecipe(puzzle, puzzle.solution, 'a')).toBeUndefined();
});
