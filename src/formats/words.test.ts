import { expect, test } from 'vitest';
import { formatCount, formatDate, formatDuration, formatList, formatPercent } from './words.ts';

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

test('a plural may be irregular', () => {
  expect(formatCount(0, 'guess', 'guesses')).toBe('0 guesses');
});

test('a list has no comma before its last word', () => {
  expect(formatList(['a', 'b', 'c'])).toBe('a, b and c');
  expect(formatList(['a', 'b', 'c'], 'or')).toBe('a, b or c');
});

test.for([
  ['2027-09-01', '1 Sep 2027'],
  ['2026-12-31T23:59:59Z', '31 Dec 2026'],
  ['2026-13-45', '2026-13-45'],
])('the date %s reads %s', ([date, text]) => {
  expect(formatDate(date)).toBe(text);
});
