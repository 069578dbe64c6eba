import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bounceTable,
  calculateTheNewHeight,
  calculateTheVerticalDistance,
  countTheNumber,
  formatBounceTable,
  randomBall,
  readBallHeight,
  readBallRatio,
  report,
} from '#library/index.ts';
import { arcsOf, ballAt } from './motion.ts';

test('the table for 10 feet and 0.75', () => {
  expect(formatBounceTable(bounceTable(10, 0.75))).toBe(`\
No  Rebound height  Total vertical distance
 1              10                       10
 2             7.5                       25
 3           5.625                    36.25
 4           4.219                   44.688
 5           3.164                   51.016
 6           2.373                   55.762
 7           1.780                   59.321
 8           1.335                   61.991
 9           1.001                   63.993

Number of bounces: 9
Total vertical distance: 63.993 feet
The bouncing is stopped and the task completed...
`);
  expect(calculateTheNewHeight(10, 0.75)).toBe(7.5);
  expect(countTheNumber(10, 0.75)).toBe(9);
  expect(calculateTheVerticalDistance(10, 0.75)).toBeCloseTo(63.993, 3);
});

test('the report has numbers only, with tabs and six decimals', () => {
  const text = report(bounceTable(10, 0.75));
  expect(text).toMatch(/^(\d\t\d+\.\d{6}\t\d+\.\d{6}\n){9}$/);
  expect(text.split('\n')[3]).toBe('4\t4.218750\t44.687500');
});

test('the last distance is the closed form of the series', async () => {
  const height = fc.double({ min: 1, max: 1000, noNaN: true });
  const ratio = fc.double({ min: 0.01, max: 0.99, noNaN: true });
  await fc.assert(
    fc.property(height, ratio, (h, r) => {
      const n = countTheNumber(h, r);
      expect(calculateTheVerticalDistance(h, r)).toBeCloseTo(
        (2 * h * (1 - r ** n)) / (1 - r) - h,
        6,
      );
      expect(h * r ** (n - 1)).toBeGreaterThan(1 - 1e-9);
      expect(h * r ** n).toBeLessThan(1);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.for([
  [1, 0.99, 1],
  [1000, 0.1, 4],
  [125, 0.2, 4],
  [15.625, 0.4, 4],
])('from %d at %d the last height is exactly one foot, and counts', ([height, ratio, count]) => {
  expect(countTheNumber(height, ratio)).toBe(count);
});

test.for([1, 1.5, 0, -0.5, NaN, Infinity, '0.5', undefined])(
  'a ratio of %s is refused',
  (ratio) => {
    expect(() => bounceTable(10, ratio)).toThrow('The ratio is a number from 0.01 to 0.99');
  },
);

test.for([0, 0.5, -10, 1001, NaN, Infinity])('a height of %s is refused', (height) => {
  expect(() => bounceTable(height, 0.5)).toThrow('The height is a number from 1 to 1000 feet');
});

test('typed values may have a decimal comma, and text is named in the refusal', () => {
  expect([readBallHeight('12,5'), readBallRatio('0,75')]).toEqual([12.5, 0.75]);
  expect(() => readBallRatio('half')).toThrow('from 0.01 to 0.99, not "half".');
});

test('random balls take every whole height from 10 to 40, and ratios from 0.4 to 0.8', () => {
  const balls = Array.from({ length: 2000 }, (_, seed) => randomBall(String(seed)));
  const heights = [...new Set(balls.map(({ height }) => height))].sort((a, b) => a - b);
  const ratios = balls.map(({ ratio }) => ratio);
  expect(heights).toEqual(Array.from({ length: 31 }, (_, index) => 10 + index));
  expect([Math.min(...ratios), Math.max(...ratios)]).toEqual([0.4, 0.8]);
});

test('the ball falls 16.087 feet in a second, and rebounds to the heights of the table', () => {
  const arcs = arcsOf(bounceTable(16.087, 0.25));
  expect(arcs.map(({ landingSeconds }) => landingSeconds)).toEqual(
    [1, 2, 2.5].map((s) => expect.closeTo(s)),
  );
  expect(ballAt(arcs, 0)).toEqual({ height: 16.087, bounces: 0 });
  expect(ballAt(arcs, 0.5).height).toBeCloseTo(16.087 * 0.75);
  expect(ballAt(arcs, 1.5)).toEqual({ height: expect.closeTo(16.087 / 4), bounces: 1 });
  expect(ballAt(arcs, 9)).toEqual({ height: 0, bounces: 3 });
});

test('15 ft at 0.41 rebounds to 2.5215, which shows as 2.522', () => {
  expect(formatBounceTable(bounceTable(15, 0.41))).toMatch(/3 +2\.522 +32\.343/);
});

test('the table and the report round as exact arithmetic does, for every random ball', () => {
  const rounded = (top, bottom, scale) =>
    Number((2n * top * scale + bottom) / (2n * bottom)) / Number(scale);
  for (let height = 10; height <= 40; height++) {
    for (let percent = 40; percent <= 80; percent++) {
      const rows = bounceTable(height, percent / 100);
      const exact = (scale) =>
        rows.map((_, n) =>
          rounded(BigInt(height) * BigInt(percent) ** BigInt(n), 100n ** BigInt(n), scale),
        );
      const heightsIn = (text) =>
        [...text.matchAll(/^ *\d+\s+(\S+)/gm)].map(([, feet]) => Number(feet));
      expect(heightsIn(formatBounceTable(rows))).toEqual(exact(1000n));
      expect(heightsIn(report(rows))).toEqual(exact(1_000_000n));
    }
  }
});

test('a comma that may mark thousands is asked about', () => {
  expect(() => readBallHeight('1,500')).toThrow('"1,500" could be 1500 or 1.5');
  expect(['1,5', '1,50', '1.500', '1,000'].map(readBallHeight)).toEqual([1.5, 1.5, 1.5, 1000]);
});
