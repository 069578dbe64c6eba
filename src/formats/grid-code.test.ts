import * as fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { Random } from '#engine/random.ts';
import { decodeGrid, encodeGrid } from './grid-code.ts';
import { LinkError } from './recipes/kind.ts';

const gridOf = ({ width, height, tiles }) => ({ width, height, tiles });
const codeOf = (bytes) => `1.${deflateSync(Uint8Array.from(bytes)).toString('base64url')}`;

test('any grid comes back as it was', async () => {
  const side = fc.integer({ min: 1, max: 24 });
  const grids = fc.tuple(side, side).chain(([width, height]) => {
    const length = width * height;
    const tiles = fc.uint8Array({ minLength: length, maxLength: length, max: 3 });
    return tiles.map((tiles) => ({ width, height, tiles }));
  });
  const property = fc.property(grids, (grid) => {
    expect(decodeGrid(encodeGrid(grid))).toEqual(grid);
  });
  await fc.assert(property, { seed: 1 });
});

test('the largest grid fits, even as pure noise', () => {
  const random = new Random('noise');
  const tiles = new Uint8Array(1001 * 1001).map(() => random.below(4));
  const back = decodeGrid(encodeGrid({ width: 1001, height: 1001, tiles }));
  expect(Buffer.compare(back.tiles, tiles)).toBe(0);
});

test('a code of version 1 keeps its meaning', () => {
  // In code order the tiles are # # # # (even x and y), # # (odd x), S D (odd y) and . (both odd).
  const code = codeOf([0, 3, 0, 3, 0b10111111, 0, 0b11000000, 0]);
  const grid = gridOf(schemaOf(['###', 'S.D', '###']));
  expect(decodeGrid(code)).toEqual(grid);
  expect(decodeGrid(`${code}).`)).toEqual(grid);
});

test('level 10 takes less than a character for nine tiles', () => {
  expect(encodeGrid(generateLevel(10, 'abc')).length).toBeLessThan((47 * 47) / 9);
});

test('a code that is cut short or changed is refused, and never read as another maze', () => {
  const grid = gridOf(generateLevel(3, 'abc'));
  const code = encodeGrid(grid);
  for (let index = 0; index < code.length; index++) {
    expect(() => decodeGrid(code.slice(0, index))).toThrow(/damaged/);
    const changed =
      code.slice(0, index) + (code[index] === 'A' ? 'B' : 'A') + code.slice(index + 1);
    let outcome;
    try {
      outcome = decodeGrid(changed);
    } catch (error) {
      outcome = error;
    }
    if (!(outcome instanceof LinkError)) expect(outcome).toEqual(grid);
  }
});

test.for([
  ['a side past the limit', () => codeOf([3, 234, 0, 1, 0, 0]), /larger than the 1,001/],
  ['data that expands a thousandfold', () => codeOf(Buffer.alloc(5e6)), /larger than/],
  ['a text past the limit', () => `1.${'A'.repeat(400_000)}`, /larger than/],
  ['a side of 0', () => codeOf([0, 0, 0, 5]), /damaged/],
  ['too few tiles', () => codeOf([0, 9, 0, 9, 1, 2]), /damaged/],
  ['a later version', () => '2.AAAA', /newer version/],
])('%s is refused', ([, code, message]) => {
  expect(() => decodeGrid(code())).toThrow(message);
});
