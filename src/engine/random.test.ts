import { expect, test } from 'vitest';
import { Random } from './random.ts';

test('the sequence never changes', () => {
  const random = new Random('abc');
  expect([1, 2, 3, 4].map(() => random.next())).toEqual([
    172774519, 2166538547, 580149939, 4132736465,
  ]);
  expect(random.below(1000)).toBe(468);
  expect([...random.permutation(6)]).toEqual([5, 0, 4, 3, 1, 2]);
});

test('keys that differ by little start evenly spread', () => {
  const counts = Array(10).fill(0);
  for (let key = 0; key < 10_000; key++) counts[new Random(String(key)).below(10)]++;
  // Four standard deviations.
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
