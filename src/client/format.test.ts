import { expect, test } from 'vitest';
import { formatCount, formatDuration, formatPercent } from './format.ts';

test.for([
  [6200, '6.2 s'],
  [59_949, '59.9 s'],
  [59_950, '1:00.0'],
  [125_300, '2:05.3'],
])('%i ms reads %s', ([ms, text]) => {
  expect(formatDuration(ms)).toBe(text);
});

test('a near miss of the bonus does not read as 85%', () => {
  expect(formatPercent(84.96)).toBe('84%');
});

test('counts agree with their noun', () => {
  expect([1, 1250].map((count) => formatCount(count, 'point'))).toEqual([
    '1 point',
    '1,250 points',
  ]);
});
