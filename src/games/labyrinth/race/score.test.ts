import { expect, test } from 'vitest';
import { raceScore, verdictOf } from './score.ts';

const ghost = { results: [{ points: 100 }, { points: 200 }] };

test.for([
  [[150, 200], undefined, 'You won by 50 points'],
  [[150, 200], 'Bo', 'Bo won by 50 points'],
  [[99, 200], undefined, 'Ada won by 1 point'],
  [[200, 100], undefined, 'A dead heat'],
  [[120], undefined, 'You lead by 20 points'],
  [[0], undefined, 'Ada leads by 100 points'],
  [[], undefined, 'Tied so far'],
  [[100, 201, 9999], 'Bo', 'Bo won by 1 point'],
])('%j by %s: %s', ([points, racer, words]) => {
  expect(verdictOf(raceScore(points, ghost), 'Ada', racer).replace(/\p{Cf}/gu, '')).toBe(words);
});
