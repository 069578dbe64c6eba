import { expect, test } from 'vitest';
import { pictureMask } from './picture.ts';

const [BLACK, WHITE, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];

/** `colourAt` is given a pixel's distance from the centre, and its place. */
function picture(colourAt, side = 200) {
  const data = new Uint8Array(side * side * 4);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      data.set(colourAt(Math.hypot(x - side / 2, y - side / 2), x, y), (y * side + x) * 4);
    }
  }
  return { width: side, height: side, data };
}

const disc = (ink, ground) => picture((distance) => (distance < 80 ? ink : ground));
const coverOf = ({ pixels }) => pixels.filter(Boolean).length / pixels.length;

test('the dark part is cut out and made small', () => {
  const mask = pictureMask(disc(BLACK, WHITE));
  expect([mask.width, mask.height]).toEqual([48, 48]);
  expect(coverOf(mask)).toBeCloseTo(Math.PI / 4, 1);
});

test.for([
  ['on a transparent ground', disc(BLACK, CLEAR)],
  ['in yellow', disc([255, 230, 0, 255], WHITE)],
  ['in a dim photograph', disc([40, 40, 40, 255], [110, 105, 100, 255])],
  ['as an outline', picture((distance) => (distance < 80 && distance > 78 ? BLACK : WHITE))],
  ['with dust', picture((distance, x, y) => (distance < 80 || x + y < 3 ? BLACK : WHITE))],
])('a disc %s gives the same mask', ([, given]) => {
  expect(pictureMask(given)).toEqual(pictureMask(disc(BLACK, WHITE)));
});

test('a thick ring keeps its hole', () => {
  const ring = picture((distance) => (distance < 80 && distance > 40 ? BLACK : WHITE));
  expect(coverOf(pictureMask(ring))).toBeCloseTo((Math.PI / 4) * 0.75, 1);
});

test.for([
  ['all white', picture(() => WHITE)],
  ['all white', picture((_, x) => (x % 2 ? WHITE : [245, 245, 245, 255]))],
  ['empty', picture(() => CLEAR)],
  ['empty', picture(() => BLACK, 0)],
  ['all one colour', picture(() => BLACK)],
  ['too thin', picture((_, x, y) => (x === 0 || y === 0 ? BLACK : WHITE))],
])('a picture that is %s is refused, and says so', ([cause, given]) => {
  expect(() => pictureMask(given)).toThrow(cause);
});
