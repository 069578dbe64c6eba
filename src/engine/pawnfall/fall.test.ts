import { expect, test } from 'vitest';
import { pawnFall } from '#library/index.ts';
import { decodeThrow, footprintsFrom, THROW_COUNT } from './footprints.ts';

const D4 = { x: 43.75, y: 43.75 };

test.for([
  [1, D4, 1, 'east', 0, 0, 43.75, 43.75, ['d4']],
  [10, D4, 1, 'east', 90, 4.286, 48.036, 43.75, ['d4', 'e4']],
  [30, { x: 6.25, y: 6.25 }, 1, 'north', 870, 13.325, 6.25, 19.575, ['a2', 'a3']],
  [64, { x: 50, y: 50 }, 0.5, 'north', 4032, 28.685, 50, 64.343, ['d5', 'e5', 'd6', 'e6']],
  [64, { x: 81.25, y: 6.25 }, 1, 'east', 4032, 28.685, 109.935, 6.25, []],
])(
  'pawn %i from %j in a wind of %d %s',
  ([pawn, from, speed, direction, height, seconds, x, y, squares]) => {
    expect(pawnFall({ pawn, from, speed, direction })).toEqual({
      height,
      seconds: expect.closeTo(seconds, 3),
      x: expect.closeTo(x, 3),
      y: expect.closeTo(y, 3),
      squares,
    });
  },
);

test.for([
  [{ pawn: 65 }, 'A pawn is a whole number from 1 to 64'],
  [{ speed: 2 }, 'speed is 0.1, 0.5 or 1'],
  [{ direction: 'up' }, 'north, east, south or west'],
  [{ from: { x: 101, y: 0 } }, 'from x and y of 0 to 100 m'],
  [{ from: {} }, 'from x and y of 0 to 100 m'],
])('%j is refused', ([change, message]) => {
  expect(() => pawnFall({ pawn: 10, from: D4, speed: 1, direction: 'east', ...change })).toThrow(
    message,
  );
});

/** In quarters of a square. A drift that lies between two half squares stands at the quarter between them. */
function exactFootprint(origin, { pawn, speed, direction }) {
  // (6.25 halves)² <= speed² 2h / 9.8, multiplied out to whole numbers.
  const reach = 16 * (10 * speed) ** 2 * pawn * (pawn - 1);
  let halves = 0;
  while (306_250 * (halves + 1) ** 2 <= reach) halves++;
  const drift = 2 * halves + Number(306_250 * halves ** 2 < reach);
  const [dx, dy] = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] }[direction];
  const x = (origin < 0 ? 16 : 4 * (origin % 8) + 2) + dx * drift;
  const y = (origin < 0 ? 16 : 4 * (origin >> 3) + 2) + dy * drift;
  if (Math.min(x, y) < 0 || Math.max(x, y) > 32) return [];
  const overlap = (centre, line) => Math.max(0, 4 - Math.abs(centre - 4 * line - 2));
  const area = (square) => overlap(x, square % 8) * overlap(y, square >> 3);
  return [...Array(64).keys()].filter(area).sort((a, b) => area(b) - area(a) || a - b);
}

test('every throw of the game lands where whole-number arithmetic puts it', () => {
  for (let origin = -1; origin < 64; origin++) {
    const exact = Array.from({ length: THROW_COUNT }, (_, code) =>
      exactFootprint(origin, decodeThrow(code)),
    );
    expect(footprintsFrom(origin)).toEqual(exact);
  }
});
