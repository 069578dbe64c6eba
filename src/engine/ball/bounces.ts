import { Random } from '../random.ts';
import { numberRule } from '../typed-text.ts';

/** Heights are in feet. */
export const BALL_HEIGHTS = { min: 1, max: 1000 } as const;
export const BALL_RATIOS = { min: 0.01, max: 0.99 } as const;
export const RANDOM_HEIGHTS = { min: 10, max: 40 } as const;
export const RANDOM_RATIOS = { min: 0.4, max: 0.8 } as const;
/** A rebound lower than this is not counted. */
export const STOP_HEIGHT = 1;
/** A rebound of exactly one foot counts, even where floating point makes it 0.9999999999999999. */
const ROUNDING_SLACK = 1e-13;

export interface Ball {
  height: number;
  ratio: number;
}

export interface BounceRow {
  no: number;
  height: number;
  /** The total vertical distance once the ball is back on the ground. */
  distance: number;
}

const HEIGHT = numberRule(
  `The height is a number from ${BALL_HEIGHTS.min} to ${BALL_HEIGHTS.max} feet`,
  (height) => height >= BALL_HEIGHTS.min && height <= BALL_HEIGHTS.max,
);
const RATIO = numberRule(
  `The ratio is a number from ${BALL_RATIOS.min} to ${BALL_RATIOS.max}`,
  (ratio) => ratio >= BALL_RATIOS.min && ratio <= BALL_RATIOS.max,
);

/** Reads a typed height, with a decimal point or comma. A RangeError says what is allowed. */
export const readBallHeight = (text: string): number => HEIGHT.read(text);
/** Reads a typed ratio, with a decimal point or comma. A RangeError says what is allowed. */
export const readBallRatio = (text: string): number => RATIO.read(text);

/** A whole height, and a ratio in hundredths so that it can be typed again. */
export function randomBall(seed: string): Ball {
  const random = new Random(`ball/${seed}`);
  const between = (min: number, max: number): number => min + random.below(max - min + 1);
  const hundredths = (ratio: number): number => Math.round(ratio * 100);
  return {
    height: between(RANDOM_HEIGHTS.min, RANDOM_HEIGHTS.max),
    ratio: between(hundredths(RANDOM_RATIOS.min), hundredths(RANDOM_RATIOS.max)) / 100,
  };
}

/** The height of the rebound after a fall from `height`. */
export function calculateTheNewHeight(height: number, ratio: number): number {
  if (!Number.isFinite(height) || height < 0) HEIGHT.check(height);
  return height * RATIO.check(ratio);
}

/** The first drop and every rebound of at least one foot. Throws a RangeError outside the limits. */
export function bounceTable(firstHeight: number, ratio: number): BounceRow[] {
  const rows = [{ no: 1, height: HEIGHT.check(firstHeight), distance: firstHeight }];
  for (;;) {
    const last = rows[rows.length - 1];
    const height = calculateTheNewHeight(last.height, ratio);
    if (height < STOP_HEIGHT - ROUNDING_SLACK) return rows;
    rows.push({ no: last.no + 1, height, distance: last.distance + 2 * height });
  }
}

/** The total vertical distance, in feet. */
export function calculateTheVerticalDistance(firstHeight: number, ratio: number): number {
  const rows = bounceTable(firstHeight, ratio);
  return rows[rows.length - 1].distance;
}

/** The number of bounces. */
export function countTheNumber(firstHeight: number, ratio: number): number {
  return bounceTable(firstHeight, ratio).length;
}
