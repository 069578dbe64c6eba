import { expect, test } from 'vitest';
import { readGrid } from './read.ts';

const MIB = 2 ** 20;
const lines = (first, rest, last = first) => [first, ...Array(3999).fill(rest), last].join('\n');

test.for([
  ['blocks', lines('#'.repeat(4001), '#', '#')],
  ['a spreadsheet', lines(`x,,${'x,'.repeat(3999)}`, 'x,,x')],
  ['a line drawing', lines(`+${'-+'.repeat(2000)}`, '|', '+-+')],
])('short rows of %s under a long one are refused before they are padded', ([, file]) => {
  expect(() => readGrid(file, { maxTiles: 524_288 })).toThrow('over the limit of 524,288 tiles');
});

test('the limit on tiles is exact', () => {
  expect(readGrid('S..\n..D', { maxTiles: 6 }).grid.tiles).toHaveLength(6);
  expect(() => readGrid('S..\n..D', { maxTiles: 5 })).toThrow('limit of 5 tiles');
});

test.for([
  ['[', '[', 'Line 1, column 501: This JSON is nested more than 500 deep.'],
  ['[', '[],', 'over the limit of 17,000,000 values, or 1,500,000 lists'],
  ['[[', '{},', 'over the limit'],
  ['{', '"a":1,', 'over the limit'],
  ['[', '"word",', 'over the limit'],
])('%s and then %s without end is refused before it is parsed', ([opening, piece, message]) => {
  expect(() => readGrid(opening + piece.repeat(2 * MIB * (piece === '[' ? 3 : 1)))).toThrow(
    message,
  );
});
