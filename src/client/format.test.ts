import { expect, test } from 'vitest';
import {
  formatCount,
  formatDate,
  formatDuration,
  formatList,
  formatNumber,
  formatPercent,
} from './format.ts';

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

test('numbers and lists read as Intl would write them', () => {
  for (const value of [0, 999, 1000, -1000, 123_456, 1_234_567])
    expect(formatNumber(value)).toBe(value.toLocaleString('en'));
  for (const length of [0, 1, 2, 4]) {
    const items = [...'abcd'].slice(0, length);
    expect(formatList(items)).toBe(new Intl.ListFormat('en-GB').format(items));
  }
});

test('a date is the UTC one', () => {
  expect(['2027-01-01', '2026-12-31T23:59:59Z'].map(formatDate)).toEqual([
    '1 Jan 2027',
    '31 Dec 2026',
  ]);
});
