import { expect, test } from 'vitest';
import { MAX_LETTERS, textMask } from './text.ts';

const rowsOf = ({ width, height, pixels }) =>
  Array.from({ length: height }, (_, y) => pixels.subarray(y * width, (y + 1) * width).join(''));

/** How many runs of columns hold ink. */
function lettersIn(mask) {
  const rows = rowsOf(mask);
  const columns = Array.from(rows[0], (_, x) => Number(rows.some((row) => row[x] === '1')));
  return columns.join('').match(/1+/g).length;
}

test('an L is a stem on a foot, and an O has its hole', () => {
  expect(rowsOf(textMask('L'))).toEqual([
    ...Array(15).fill('11110000000'),
    ...Array(3).fill('11111111111'),
  ]);
  expect(rowsOf(textMask('O'))[9]).toMatch(/^1{4,}0{6,}1{4,}$/);
});

test('an accent stands above its letter, however it was typed', () => {
  const [plain, accented] = [rowsOf(textMask('JOSE')), rowsOf(textMask('JOSÉ'))];
  expect(accented.slice(-plain.length)).toEqual(plain);
  expect(accented[0]).toMatch(/^0{45,}1+0*$/);
  expect(textMask(' LUCI\u0301A\n')).toEqual(textMask('LUCÍA'));
});

test.for(['LUCÍA', 'AVATAR', 'Ёжик', 'Ξένια', 'Nguyễn', 'fifty', 'Ana 7'])(
  'no two letters of %s touch',
  (word) => expect(lettersIn(textMask(word))).toBe(word.replace(' ', '').length),
);

test.for([
  ['Li 李', '"李"'],
  ['Sam 🦖', '"🦖"'],
  ['a\u001b[2J', 'U+001B'],
  ['  ', 'empty'],
  ['a'.repeat(MAX_LETTERS + 1), `up to ${MAX_LETTERS} letters`],
])('%j is refused with the cause', ([text, cause]) => {
  expect(() => textMask(text)).toThrow(cause);
});
