import type { Random } from '../../random.ts';
import { ALL_WAYS } from './cells.ts';

/** One, two, three and four ways each share twelve lots evenly. */
const LOTS = 12;
const WINNERS = new Uint8Array((ALL_WAYS + 1) * LOTS);
for (let ways = 1; ways <= ALL_WAYS; ways++) {
  const choices = [0, 1, 2, 3].filter((way) => (ways >> way) & 1);
  for (let lot = 0; lot < LOTS; lot++) WINNERS[ways * LOTS + lot] = choices[lot % choices.length];
}

/** One of the ways whose bits are set. A table spares the branches that no processor can predict. */
export function pickWay(ways: number, random: Random): number {
  return WINNERS[ways * LOTS + (((random.next() >>> 8) * LOTS) >>> 24)];
}
