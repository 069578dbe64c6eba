import type { BounceRow } from './bounces.ts';

/** Standard gravity, in feet per second squared. */
export const GRAVITY_FEET = 32.174;

/** One flight of the ball: a parabola. The first has its peak at time 0, so only half of it is flown. */
export interface Arc {
  height: number;
  peakSeconds: number;
  landingSeconds: number;
}

export function arcsOf(rows: readonly BounceRow[]): Arc[] {
  let landingSeconds = 0;
  return rows.map(({ height }, index) => {
    const fallSeconds = Math.sqrt((2 * height) / GRAVITY_FEET);
    const peakSeconds = index === 0 ? 0 : landingSeconds + fallSeconds;
    landingSeconds = peakSeconds + fallSeconds;
    return { height, peakSeconds, landingSeconds };
  });
}

/** Where the ball is at a time, and how often it has hit the ground. */
export function ballAt(arcs: readonly Arc[], seconds: number): { height: number; bounces: number } {
  const bounces = arcs.findIndex(({ landingSeconds }) => seconds < landingSeconds);
  if (bounces < 0) return { height: 0, bounces: arcs.length };
  const { height, peakSeconds } = arcs[bounces];
  const fallen = (GRAVITY_FEET / 2) * (seconds - peakSeconds) ** 2;
  return { height: Math.max(0, height - fallen), bounces };
}
