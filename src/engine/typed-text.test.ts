import { expect, test } from 'vitest';
import { readDecimal, refusal } from './typed-text.ts';

test.for([
  ['0.5', 0.5],
  ['0,5', 0.5],
  [',5', 0.5],
  [' 12 ', 12],
  ['１２', 12],
  ['-3', -3],
  ['1,000', 1000],
  ['0,750', 0.75],
])('%s reads as %d', ([text, value]) => {
  expect(readDecimal(text)).toBe(value);
});

test.for(['', ' ', 'ten', '1e2', '0x10', 'Infinity', '1.2.3', '1 2', '5 feet'])(
  '"%s" is no number',
  (text) => {
    expect(readDecimal(text)).toBeNaN();
  },
);

test('a refusal quotes little of the input, and none of its control characters', () => {
  expect(refusal('Say yes', '\u001b[2Jno').message).toBe('Say yes, not "?[2Jno".');
  expect(refusal('Say yes', 'n'.repeat(1e6)).message).toBe(`Say yes, not "${'n'.repeat(24)}…".`);
  expect(refusal('Say yes', '').message).toBe('Say yes.');
});
