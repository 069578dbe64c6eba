import { expect, test } from 'vitest';
import { ticksUpTo } from './ticks.ts';

test.for([
  [10, 6, [0, 2, 4, 6, 8, 10]],
  [1000, 4, [0, 500, 1000]],
  [0.35, 6, [0, 0.1, 0.2, 0.3]],
  [37, 5, [0, 10, 20, 30]],
])('an axis to %d in at most %i steps', ([max, most, ticks]) => {
  expect(ticksUpTo(max, most)).toEqual(ticks);
});
