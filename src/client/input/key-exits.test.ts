import { expect, test } from 'vitest';
import { exitsForKey } from './key-exits.ts';

const taken = (bearings, key) =>
  exitsForKey(
    bearings.map((bearing) => ({ bearing })),
    key,
  ).map(({ bearing }) => bearing);

test('the four arrows reach every exit, whichever of the eight are open', () => {
  for (let open = 1; open < 256; open++) {
    const bearings = [0, 1, 2, 3, 4, 5, 6, 7]
      .filter((bit) => open & (1 << bit))
      .map((bit) => 45 * bit);
    const reached = new Set([0, 90, 180, 270].flatMap((key) => taken(bearings, key)));
    expect([...reached].sort((a, b) => a - b)).toEqual(bearings);
    for (const bearing of bearings) expect(taken(bearings, bearing)[0]).toBe(bearing);
  }
});

test.for([
  ['an arrow takes a slanted exit', [45, 270], 0, [45]],
  ['but none at a right angle', [90, 270], 0, []],
  ['of two, it takes the one that no other arrow does', [315, 45, 90], 0, [45]],
  ['or both, if that is so of both', [270, 315, 45, 90], 0, [315, 45]],
  ['an arrow keeps to its straight way', [0, 45, 135], 0, [0]],
  ['while the arrow beyond takes the slanted one', [0, 45, 135], 90, [45]],
  ['unless that has a straight way too', [0, 45, 90], 0, [0, 45]],
  ['a slanted key takes no neighbour of its own exit', [0, 90], 45, []],
])('%s', ([, bearings, key, expected]) => {
  expect(taken(bearings, key)).toEqual(expected);
});
