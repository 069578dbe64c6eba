import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreLevel } from './score.ts';

test.for([
  [1, 14, 14, 6200, 125],
  [1, 17, 20, 10000, 103],
  [1, 14, 18, 10000, 52],
  [1, 18, 20, 4000, 124],
  [3, 20, 20, 14000, 390],
  [5, 60, 60, 30000, 626],
  [10, 170, 230, 120500, 457],
  [3, 30, 400, 80000, 0],
])(
  'level %i, best %i, %i steps in %i ms scores %i',
  ([level, bestSteps, steps, elapsedMs, points]) => {
    expect(scoreLevel({ level, bestSteps, steps, elapsedMs }).points).toBe(points);
  },
);

test('the bonus begins at exactly 85 percent', () => {
  const score = (bestSteps) => scoreLevel({ level: 1, bestSteps, steps: 1000, elapsedMs: 0 });
  expect(score(850)).toEqual({ perc: 85, bonus: 50, points: 135 });
  expect(score(849)).toEqual({ perc: 84.9, bonus: -10, points: 75 });
});

test('more steps or more time never earn more', async () => {
  const some = fc.nat(2000);
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 10 }),
      some,
      some,
      some,
      some,
      (level, extra, ms, moreSteps, moreMs) => {
        const points = (steps, elapsedMs) =>
          scoreLevel({ level, bestSteps: 100, steps, elapsedMs }).points;
        expect(points(100 + extra + moreSteps, ms + moreMs)).toBeLessThanOrEqual(
          points(100 + extra, ms),
        );
      },
    ),
    { seed: 1 },
  );
});

test.for([{ steps: 13 }, { elapsedMs: -1 }, { elapsedMs: 0.5 }, { bestSteps: 0 }])(
  '%j is refused by name',
  (change) => {
    const performance = { level: 1, bestSteps: 14, steps: 14, elapsedMs: 0, ...change };
    expect(() => scoreLevel(performance)).toThrow(
      `${Object.keys(change)[0]} must be a whole number`,
    );
  },
);
