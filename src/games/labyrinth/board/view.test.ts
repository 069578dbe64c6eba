import { expect, test } from 'vitest';
import { trailOf } from '#engine/tiles/moves.ts';
import {
  areaSide,
  areaStart,
  doorArrows,
  ghostWay,
  panStart,
  tileSize,
  viewAround,
  wayAlong,
} from './view.ts';

const TRAIL = trailOf({ x: 1, y: 1 }, 'RRDD');
const square = (side) => ({ width: side, height: side });
const pairs = (way) => way.map(({ x, y }) => [x, y]);

test('a way between two steps takes the corner, and does not cut it', () => {
  expect(pairs(wayAlong(TRAIL, 1.5, 3.25))).toEqual([
    [2.5, 1],
    [3, 1],
    [3, 2],
    [3, 2.25],
  ]);
});

test('a ghost keeps an even pace, and rests in its door', () => {
  expect(pairs(ghostWay(TRAIL, [500, 1000, 1900, 2000], 0, 1000))).toEqual([
    [1, 1],
    [2, 1],
    [3, 1],
  ]);
  expect(pairs(ghostWay(TRAIL, [500, 1000, 1900, 2000], 5000, 6000))).toEqual([
    [3, 3],
    [3, 3],
  ]);
  // It waits where the player waited.
  expect(pairs(ghostWay(TRAIL, [500, 1000, 1900, 2000], 1000, 1750))).toEqual([
    [3, 1],
    [3, 1],
  ]);
  expect(pairs(ghostWay(TRAIL, [0, 0, 0, 0], 0, 1000)).at(-1)).toEqual([3, 3]);
});

test('the view stops at an edge, and centres a schema that is narrower', () => {
  const whole = { x: -1, y: -1, width: 100, height: 10 };
  expect(viewAround(whole, { x: 50, y: 1 }, square(20))).toEqual({ x: 40, y: -6 });
  expect(viewAround(whole, { x: 98, y: 1 }, square(20)).x).toBe(79);
});

test('a view that follows the pawn fills a tall frame, and a whole one fits it', () => {
  const frame = { width: 380, height: 600 };
  expect(tileSize(frame, square(50), undefined)).toBe(7.6);
  expect(tileSize(frame, square(50), Infinity)).toBe(12);
  expect(tileSize(frame, square(50), 19)).toBe(20);
  expect(tileSize(frame, { width: 1000, height: 5 }, 38)).toBe(10);
});

test('a pan never shows what is not drawn, however far the view leaps', () => {
  for (let corner = 20; corner < 40; corner += 0.5) {
    for (const shown of [0, corner - 3, corner + 3, 900]) {
      const { x } = panStart({ x: shown, y: 0 }, { x: corner, y: 0 });
      expect(x).toBeGreaterThanOrEqual(areaStart(corner));
      expect(x + 39).toBeLessThanOrEqual(areaStart(corner) + areaSide(square(39)));
    }
  }
});

test('an arrow on the edge points to a door out of view, and none to a door in view', () => {
  const [arrow, ...more] = doorArrows({ x: 10, y: 10, ...square(20) }, [
    { x: 15, y: 15 },
    { x: 20, y: 90 },
  ]);
  expect(arrow).toEqual({ x: 10, y: expect.closeTo(19.3), degrees: 90 });
  expect(more).toEqual([]);
});
