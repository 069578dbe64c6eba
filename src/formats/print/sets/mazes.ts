/** What every kind of set shares: its seeds, its levels, and that no maze comes twice. */
import { OptionError } from '#engine/option-error.ts';
import { MAX_SEED_LENGTH } from '#engine/seed.ts';
import type { SetPlan } from './options.ts';

/** How many seeds in a row may give a maze that is already there, or too short a route. */
const MAX_MISSES = 150;

/** `abc`, `abc-2`, `abc-3` and so on. A long seed is cut to make room for the number. */
export function numberedSeed(seed: string, number: number): string {
  const suffix = number === 1 ? '' : `-${number}`;
  return (
    Array.from(seed)
      .slice(0, MAX_SEED_LENGTH - suffix.length)
      .join('') + suffix
  );
}

/** Each level gets an equal share. With fewer mazes than levels, the ends are kept. */
export function levelAt(
  { level = 1, lastLevel = level, count }: Pick<SetPlan, 'level' | 'lastLevel' | 'count'>,
  index: number,
): number {
  const levels = lastLevel - level + 1;
  if (count >= levels) return level + Math.floor((index * levels) / count);
  return level + Math.round((index * (levels - 1)) / Math.max(1, count - 1));
}

/** A seed is passed over if its maze has the fingerprint of an earlier one, or too short a route. */
export function* allDifferent<Made>(
  { count, seed }: SetPlan,
  make: (index: number, seed: string) => Made,
  fingerprintOf: (made: Made) => string,
): Generator<Made> {
  const seen = new Set<string>();
  let longestShort: number | undefined;
  for (let tried = 1, misses = 0; seen.size < count; tried++) {
    if (misses++ === MAX_MISSES) throw tooFewMazes(seen.size, longestShort);
    try {
      const made = make(seen.size, numberedSeed(seed, tried));
      const fingerprint = fingerprintOf(made);
      if (seen.has(fingerprint)) continue;
      seen.add(fingerprint);
      misses = 0;
      yield made;
    } catch (error) {
      if (!(error instanceof OptionError && error.code === 'route_too_long')) throw error;
      longestShort = Math.max(longestShort ?? 0, error.most ?? 0);
    }
  }
}

function tooFewMazes(found: number, longestShort?: number): OptionError {
  if (longestShort === undefined) {
    const message = `These options gave only ${found} different mazes. Ask for that many, or for a larger size.`;
    return new OptionError('too_few_mazes', 'count', message, found);
  }
  const finding = found === 0 ? 'No maze' : `After ${found}, no further maze`;
  const message = `${finding} was found with so long a route: the others have at most ${longestShort} steps. Ask for fewer steps, or for a larger size.`;
  return new OptionError('route_too_long', 'minSteps', message, longestShort);
}
