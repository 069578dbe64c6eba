import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';
import { dateOf, type Layout } from './game.ts';

const Best = v.object({ size: Integer, seed: v.string(), throws: Integer, par: Integer });
type Best = v.InferOutput<typeof Best>;

/** Under a number of pawns, or under the date of a daily layout. */
const savedBests = saved('pawnfall/bests', v.record(v.string(), Best));

const keyOf = (layout: Layout): string => dateOf(layout) ?? String(layout.size);

export function personalBests(): Best[] {
  return Object.values(savedBests.load() ?? {});
}

export const bestFor = (layout: Layout): Best | undefined => savedBests.load()?.[keyOf(layout)];

/** Keeps a result if it is a best. Layouts of one size differ, so what counts is the distance from par. */
export function countResult(result: Best): boolean {
  const best = bestFor(result);
  const overPar = ({ throws, par }: Best): number => throws - par;
  if (best && (overPar(result) - overPar(best) || result.throws - best.throws) >= 0) return false;
  savedBests.update((bests) => ({ ...bests, [keyOf(result)]: result }));
  return true;
}
