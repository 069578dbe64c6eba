/** The mazes of one order, one at a time, so that a data set never has to fit in memory. */
import { checkWholeNumber, OptionError } from '#engine/option-error.ts';
import { formatCount, formatNumber } from '#formats/words.ts';
import { levelAt, numberedSeed } from '#formats/print/sets/mazes.ts';
import { MAX_WORKSHEETS } from '#formats/print/sets/options.ts';
import { isGraded } from './generate-cells.ts';
import type { Made, Maker, Wish } from './generate-makers.ts';
import type { Order } from './generate-options.ts';
import { say } from './terminal.ts';

/** How many seeds in a row may be refused, as at the edge of what a shape can reach. */
const MOST_REFUSALS = 100;
/**
 * How many seeds in a row may give a maze that is already there. If one more maze exists and is
 * as likely as the others, it is missed with a chance of e to the minus `perMaze`.
 */
const MOST_REPEATS = { least: 5000, perMaze: 20 };

export interface SetOrder extends Wish {
  readonly lastLevel?: number;
  readonly count: number;
  readonly unique: boolean;
}

/** With a last level and no count, there is one maze of each level. */
export function checkSet(order: Order, maker: Maker, mostMazes: number): SetOrder {
  const { seed, unique = false } = order;
  const counted = (usual: number): number =>
    checkWholeNumber('count', order.count ?? usual, 1, mostMazes);
  if (!isGraded(order)) return { seed, unique, count: counted(1) };
  const level = checkWholeNumber('level', order.level ?? 1, 1, maker.levels);
  const lastLevel = checkWholeNumber('lastLevel', order.lastLevel ?? level, level, maker.levels);
  return { seed, unique, level, lastLevel, count: counted(lastLevel - level + 1) };
}

export function mazesOf(set: SetOrder, maker: Maker): Iterable<Made> {
  if (set.level === set.lastLevel || !maker.makeRising) return bySeed(set, maker);
  const rising = set.count <= MAX_WORKSHEETS ? byEffort(set, maker.makeRising) : undefined;
  if (!rising) say('The levels rise, but they have too many mazes to put each level in order too.');
  return rising ?? bySeed(set, maker);
}

function byEffort(set: SetOrder, makeRising: (wishes: Wish[]) => Made[]): Made[] | undefined {
  const wishes = Array.from({ length: set.count }, (_, index) => ({
    level: levelAt(set, index),
    seed: numberedSeed(set.seed, index + 1),
  }));
  try {
    return makeRising(wishes);
  } catch (error) {
    if (error instanceof OptionError && error.code === 'too_few_mazes') return undefined;
    throw error;
  }
}

/** A seed is passed over if it is refused, or if its maze is there already and must not be. */
function* bySeed(set: SetOrder, maker: Maker): Generator<Made> {
  const seen = new Set<string>();
  const isNew = (made: Made): boolean => seen.size < seen.add(made.fingerprint()).size;
  let [found, refusals, repeats] = [0, 0, 0];
  for (let tried = 1; found < set.count; tried++) {
    const level = set.level && levelAt(set, found);
    let made: Made;
    try {
      made = maker.make({ level, seed: numberedSeed(set.seed, tried) });
    } catch (error) {
      // The first seed is the user's own, so its refusal stands.
      if (error instanceof OptionError && tried > 1 && ++refusals < MOST_REFUSALS) continue;
      throw error;
    }
    refusals = 0;
    if (!set.unique || isNew(made)) {
      [found, repeats] = [found + 1, 0];
      yield made;
    } else if (++repeats >= Math.max(MOST_REPEATS.least, MOST_REPEATS.perMaze * found)) {
      throw tooFew(found, repeats, level);
    }
  }
}

function tooFew(found: number, repeats: number, level?: number): OptionError {
  const mazes = formatCount(found, 'different maze');
  const message = `These options have only ${mazes}${level ? ` up to level ${level}` : ''}, which were written: ${formatNumber(repeats)} more seeds gave no other.`;
  return new OptionError('too_few_mazes', 'count', message, found);
}
