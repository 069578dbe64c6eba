/**
 * The directions of a custom maze. They are numbered clockwise, and not in the order of `MOVES`,
 * because a seed's draws pick them by number. A set of ways has bit `way` set for each member.
 */
import type { Random } from '#engine/random.ts';

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const WAYS = [UP, RIGHT, DOWN, LEFT];

export const turnRight = (way: number): number => (way + 1) % 4;
/** Opposite ways are two apart, so flipping that bit gives one from the other. */
export const opposite = (way: number): number => way ^ 2;
export const turnLeft = (way: number): number => (way + 3) % 4;

export const NO_WAYS = 0b0000;
export const ALL_WAYS = 0b1111;
export const only = (way: number): number => 1 << way;
export const has = (ways: number, way: number): boolean => ((ways >> way) & 1) === 1;

/** For each of the sixteen sets, its ways. */
const MEMBERS = Array.from({ length: ALL_WAYS + 1 }, (_, ways) =>
  WAYS.filter((way) => has(ways, way)),
);
const IS_SEVERAL = Uint8Array.from(MEMBERS, (members) => Number(members.length > 1));

/** 1 if the set holds more than one way, or else 0. */
export const isSeveral = (ways: number): number => IS_SEVERAL[ways];

/** Twelve lots can be dealt evenly to one, two, three or four ways. */
const LOTS = 12;
const WINNERS = Uint8Array.from(
  MEMBERS.flatMap((members) =>
    Array.from({ length: LOTS }, (_, lot) => members[lot % members.length]),
  ),
);

/** A random member of a set that is not empty. */
export function pickWay(ways: number, random: Random): number {
  // Scales the top 24 bits of the draw to a lot. `random.below` rounds a few draws differently.
  const lot = ((random.next() >>> 8) * LOTS) >>> 24;
  return WINNERS[ways * LOTS + lot];
}
