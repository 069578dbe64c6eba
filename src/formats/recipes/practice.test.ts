import { expect, test } from 'vitest';
import { mistakesOn } from '#engine/play/mistakes.ts';
import { receive } from '#engine/play/receive.ts';
import { faultOn, routeOf } from '#engine/play/route.ts';
import { openLink } from './index.ts';
import { practiceRecipe } from './practice.ts';

/** As a referee has it, with a route that takes the same wrong step twice at the start. */
async function slipped(link) {
  const puzzle = receive(JSON.parse(JSON.stringify((await openLink(link)).puzzle.send())));
  const { move } = puzzle.course.exitsOf(puzzle.course.start).find(({ slip }) => slip >= 0);
  const route = routeOf(puzzle, move + move + puzzle.solution);
  expect(faultOn(puzzle, route)).toBeUndefined();
  const practice = await openLink(practiceRecipe(puzzle, route, 'a'));
  return { mistakes: mistakesOn(puzzle, route), labels: new Set(practice.puzzle.plan.labels) };
}

test('a missed question is named with both answers, and practised alone', async () => {
  const { mistakes, labels } = await slipped('?kind=quiz&tables=7');
  const [{ question, answer, given }] = mistakes;
  const [one, other] = question.split(' × ');
  expect([mistakes.length, Number(answer)]).toEqual([1, one * other]);
  expect(given).not.toBe(answer);
  expect(labels).toEqual(new Set([question, '★']));
});

test('an item that does not fit is practised beside the one that was overlooked', async () => {
  const { mistakes, labels } = await slipped('?kind=trail&of=7');
  expect(mistakes).toEqual([{ question: 'Multiples of 7', given: expect.any(String) }]);
  expect([...labels].filter((label) => label % 7 !== 0)).toEqual([mistakes[0].given]);
  expect(labels.size).toBe(2);
});

test.for([
  ['spelling&words=because', 'b_cause', 'e'],
  ['counting&step=5', '5, …', '10'],
])('a slip in %s becomes a question', async ([topic, question, answer]) => {
  const { mistakes, labels } = await slipped(`?kind=trail&topic=${topic}`);
  expect(mistakes).toMatchObject([{ question, answer }]);
  expect(labels).toContain(question);
});

test('a route with no mistake leaves nothing to practise', async () => {
  const { puzzle } = await openLink('?kind=quiz');
  expect(practiceRecipe(puzzle, routeOf(puzzle, puzzle.solution), 'a')).toBeUndefined();
});
