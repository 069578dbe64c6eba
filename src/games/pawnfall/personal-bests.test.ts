import { expect, test } from 'vitest';
import { countResult, personalBests } from './personal-bests.ts';

test('a best is the nearest to par for its size, and a daily has its own by its date', () => {
  const count = (seed, throws, par) => countResult({ size: 32, seed, throws, par });
  expect(count('a', 28, 24)).toBe(true);
  expect(count('a', 28, 24)).toBe(false);
  expect(count('b', 29, 27)).toBe(true);
  expect(count('c', 26, 23)).toBe(false);
  expect(count('daily-2026-03-14', 40, 25)).toBe(true);
  expect(count('daily-2026-03-15', 41, 25)).toBe(true);
  expect(personalBests().map(({ throws }) => throws)).toEqual([29, 40, 41]);
});
