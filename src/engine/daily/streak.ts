import { weekOf } from './twists.ts';

export interface Streak {
  /** The days played. A forgiven day keeps a streak alive, and adds nothing to it. */
  readonly length: number;
  readonly best: number;
  /** The missed days that a streak, past or present, outlived. */
  readonly forgiven: ReadonlySet<number>;
}

/** A Sunday and the Monday after it are in different weeks, so both may be forgiven. */
export const LONGEST_FORGIVEN_GAP = 2;

/**
 * Days are Daily numbers, which are 0 or less before the first. One missed day in each week is
 * forgiven, and today is not missed until it is over.
 */
export function streakOf(played: Iterable<number>, today: number): Streak {
  const days = [...new Set(played)].filter((day) => day <= today).sort((a, b) => a - b);
  const forgiven = new Set<number>();
  let [length, best] = [0, 0];
  let spentWeek: number | undefined;

  days.forEach((day, index) => {
    best = Math.max(best, ++length);
    const missed: number[] = [];
    for (let next = day + 1; next < (days.at(index + 1) ?? today); next++) {
      if (weekOf(next) === spentWeek) {
        [length, spentWeek] = [0, undefined];
        return;
      }
      spentWeek = weekOf(next);
      missed.push(next);
    }
    for (const gap of missed) forgiven.add(gap);
  });
  return { length, best, forgiven };
}
