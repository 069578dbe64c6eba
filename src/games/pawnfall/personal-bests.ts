import { saved } from '../../client/saved.ts';
import { dateOf, type Layout } from './game.ts';

export interface Best extends Layout {
  throws: number;
  par: number;
}

/** Under a number of pawns, or under the date of a daily layout. */
export type PersonalBests = Partial<Record<string, Best>>;

const savedBests = saved<PersonalBests>('pawnfall/bests', 1, (bests) =>
  Object.values(bests).every(
    (best) =>
      typeof best?.seed === 'string' && Number.isInteger(best.size + best.throws + best.par),
  ),
);

const keyOf = (layout: Layout): string => dateOf(layout) ?? String(layout.size);

export function personalBests(): Best[] {
  return Object.values(savedBests.load() ?? {}).filter((best) => best !== undefined);
}

export const bestFor = (layout: Layout): Best | undefined => savedBests.load()?.[keyOf(layout)];

/** Keeps a result if it is a best. Layouts of one size differ, so what counts is the distance from par. */
export function countResult(result: Best): boolean {
  const best = bestFor(result);
  const overPar = ({ throws, par }: Best): number => throws - par;
  if (best && (overPar(result) - overPar(best) || result.throws - best.throws) >= 0) return false;
  savedBests.save({ ...savedBests.load(), [keyOf(result)]: result });
  return true;
}
