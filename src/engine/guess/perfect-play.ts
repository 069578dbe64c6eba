/** Perfect play needs the fewest guesses on average. It is found by trying every strategy. */
import { NUMBERS, possibleNumbers, warningOf, WARNINGS } from './rules.ts';
import { countRound, type Tally } from './statistics.ts';

interface Strategy {
  guess: number;
  /** The guesses that it takes, summed over every number that is still possible. */
  total: number;
}

const strategies = new Map<string, Strategy>();

function bestStrategy(possible: readonly number[]): Strategy {
  const known = strategies.get(possible.join());
  if (known) return known;
  let best = { guess: 0, total: Infinity };
  // A number that is ruled out can still be the most telling guess, so all are tried.
  for (const guess of new Set([...possible, ...NUMBERS])) {
    const groups = WARNINGS.map((warning) =>
      possible.filter((number) => warningOf(guess, number) === warning),
    ).filter(({ length }) => length > 0);
    if (groups.some(({ length }) => length === possible.length)) continue;
    const total = groups.reduce((sum, group) => sum + bestStrategy(group).total, possible.length);
    if (total < best.total) best = { guess, total };
  }
  strategies.set(possible.join(), best);
  return best;
}

/** The guesses that perfect play makes when this is the number. */
export function perfectGuesses(number: number): number[] {
  const guesses: number[] = [];
  while (guesses.at(-1) !== number) {
    guesses.push(bestStrategy(possibleNumbers(guesses, number)).guess);
  }
  return guesses;
}

export function perfectAverage(): number {
  return bestStrategy(NUMBERS).total / NUMBERS.length;
}

/** One round of perfect play on each number. */
export function perfectTally(): Tally {
  return NUMBERS.reduce<Tally>(
    (tally, number) => countRound(tally, perfectGuesses(number).length),
    [],
  );
}
