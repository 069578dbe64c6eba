/** A Daily is scored by steps over par first and time second, both in one number of points. */

/** Long enough to be called away, or to lose the network, and still finish. */
export const DAILY_ALLOWED_MS = 3_600_000;
/** A longer walk scores as this one does. */
export const MOST_OVER_PAR = 99;
/** The boards count players by 128 points, so those counters are the day's distribution. */
export const POINTS_PER_STEP = 128;
const MS_PER_POINT = 2000;

/** Par is worth 12,800, each step over it costs 128, and speed adds from 0 to 127. */
export function dailyPoints(overPar: number, elapsedMs: number): number {
  const forSteps = (MOST_OVER_PAR + 1 - Math.min(overPar, MOST_OVER_PAR)) * POINTS_PER_STEP;
  return forSteps + Math.max(0, POINTS_PER_STEP - 1 - Math.floor(elapsedMs / MS_PER_POINT));
}

export const overParOf = (points: number): number =>
  MOST_OVER_PAR + 1 - Math.floor(points / POINTS_PER_STEP);

/** With fewer other players than this, a percentage would claim more than is known. */
const ENOUGH_FOR_A_PERCENTAGE = 20;

/** The share of the other players who did worse, rounded down. Nothing, if few have played. */
export function percentBeaten(beaten: number, others: number): number | undefined {
  return others < ENOUGH_FOR_A_PERCENTAGE ? undefined : Math.floor((100 * beaten) / others);
}

/** Where each bar of a chart of results begins, in steps over par. */
export const BANDS = [0, 1, 5, 10, 20, 40] as const;

export const bandOf = (overPar: number): number =>
  BANDS.filter((least) => least <= overPar).length - 1;
