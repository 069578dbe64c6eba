import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import * as library from '#library/index.ts';
import { GOLDEN_LEARNING, goldenLearningText } from '#tests/golden/learning.ts';
import { shortHash } from '#tests/support/hash.ts';
import { expectProblem, get } from '../testing/client.ts';
import { LearningBody, TopicsBody } from './contract.ts';

test('every topic that is listed gives the library’s maze', async () => {
  const { topics } = TopicsBody.parse((await get('/learning')).body);
  expect(topics).toHaveLength(18);
  for (const { kind, topic, options } of topics) {
    const examples = Object.entries(options).flatMap(([name, { example }]) =>
      example ? [[name, example]] : [],
    );
    const given = { topic, ...Object.fromEntries(examples), tiling: 'hexagon', seed: 'abc' };
    const { body } = await get(`/learning/${kind}?${new URLSearchParams(given)}&solution=true`);
    const maze = library.generateLearningMaze({ kind, ...given });
    expect(LearningBody.strict().parse(body)).toEqual(
      library.toLearningObject(maze, { solution: true }),
    );
  }
});

test('workerd meets the golden hashes', async () => {
  for (const name of ['trail spelling', 'quiz fractions', 'quiz own']) {
    expect(await shortHash(goldenLearningText(library, name))).toBe(GOLDEN_LEARNING[name]);
  }
});

test('with no seed the answer names its permanent address, and no solution', async () => {
  const { body, headers } = await get('/learning/quiz?topic=multiplication&tables=7');
  expect(body.solution).toBeUndefined();
  expect((await get(headers.get('Content-Location').split('/api/v1')[1])).body).toEqual(body);
});

test('both pictures show the texts', async () => {
  const maze = library.generateLearningMaze({ kind: 'trail', of: 7, level: 1, seed: 'a' });
  const query = '?of=7&level=1&seed=a';
  expect((await get(`/learning/trail.svg${query}`)).body).toBe(library.formatLearningSvg(maze));
  // The same route among other numbers differs only in its texts.
  const [seven, eight] = [
    await get(`/learning/trail.png${query}`),
    await get('/learning/trail.png?of=8&level=1&seed=a'),
  ].map(({ bytes }) => decode(bytes));
  expect([seven.width, seven.height]).toEqual([eight.width, eight.height]);
  expect(seven.data.filter((byte, at) => byte !== eight.data[at]).length).toBeGreaterThan(10_000);
});

test.for([
  ['riddle', /kind must be one of trail, quiz/],
  ['quiz.txt', /one of \.json, \.svg, \.png/],
  ['quiz?topic=primes', /topic must be one of multiplication/],
  ['trail?of=1', /of must be a whole number from 2 to 100/],
  ['trail?of=3&of=4', /of must be given once/],
  ['quiz?columns=9', /from 3 to 8/],
])('/learning/%s is refused', async ([path, cause]) => {
  expectProblem(await get(`/learning/${path}`), 400, 'invalid_parameter', cause);
});

test('a size that is too small names one that would do', async () => {
  const { body } = await get('/learning/trail?topic=alphabet&columns=4&rows=4');
  expect(body.code).toBe('size_too_small');
  expect(
    (await get(`/learning/trail?topic=alphabet&${new URLSearchParams(body.instead)}`)).status,
  ).toBe(200);
});
