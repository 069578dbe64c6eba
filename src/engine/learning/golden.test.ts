import { expect, test } from 'vitest';
import { GOLDEN_LEARNING, goldenLearningText } from '#tests/golden/learning.ts';
import { shortHash } from '#tests/support/hash.ts';
import { generateLearningMaze } from './generate.ts';
import { toLearningObject } from './write.ts';
import { TOPICS } from './topics/index.ts';

test.for(Object.entries(GOLDEN_LEARNING))('the mazes of %s never change', async ([name, hash]) => {
  const text = goldenLearningText({ generateLearningMaze, toLearningObject }, name);
  expect(await shortHash(text)).toBe(hash);
});

test('every topic is pinned', () => {
  const names = Object.entries(TOPICS).flatMap(([kind, topics]) =>
    Object.keys(topics).map((topic) => `${kind} ${topic}`),
  );
  expect(Object.keys(GOLDEN_LEARNING)).toEqual(names);
});
