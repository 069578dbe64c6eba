/** How many rounds took one guess, how many two, and so on. The size does not grow with play. */
export type Tally = readonly number[];

export interface Statistics {
  rounds: number;
  best: number;
  average: number;
}

export function countRound(tally: Tally, guesses: number): Tally {
  return Array.from(
    { length: Math.max(tally.length, guesses) },
    (_, index) => (tally.at(index) ?? 0) + Number(index + 1 === guesses),
  );
}

/** Nothing until a round has been finished. */
export function statisticsOf(tally: Tally): Statistics | undefined {
  const rounds = tally.reduce((sum, count) => sum + count, 0);
  if (rounds === 0) return undefined;
  const guesses = tally.reduce((sum, count, index) => sum + count * (index + 1), 0);
  return { rounds, best: tally.findIndex((count) => count > 0) + 1, average: guesses / rounds };
}
