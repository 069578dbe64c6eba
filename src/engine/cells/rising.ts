import { OptionError } from '../option-error.ts';
import { Random } from '../random.ts';
import { effortOf } from '../play/effort.ts';
import { generateMaze, type MazeLimit } from './generate.ts';
import type { Maze } from './maze.ts';
import { checkMazeOptions, type MazeOptions } from './options.ts';
import { mazeOptionsToQuery } from './query.ts';
import { UnreachableOptions } from './unreachable-options.ts';

/** How many mazes of each look may be made, to find a level's share of the set. */
const ROUNDS = { least: 40, perMaze: 4 };

/** Wishes that differ only in their seeds draw on one stock of mazes. */
interface Stock {
  readonly options: MazeOptions;
  /** By rising effort. */
  readonly made: { readonly seed: string; readonly effort: number }[];
}

/**
 * A maze for each wish, in the same order, each of more effort than the one before. Every wish has
 * a level, and these never fall. A maze may get another seed, which its `options` then hold.
 */
export function risingMazes(wishes: readonly Partial<MazeOptions>[], limit?: MazeLimit): Maze[] {
  const checked = wishes.map(checkMazeOptions);
  const levels = checked.map(({ level }) => level ?? NaN);
  if (!levels.every((level, index) => level >= (levels[index - 1] ?? 1))) {
    const message = 'Every maze of a rising set needs a level, and none below the one before.';
    throw new OptionError('invalid_option', 'level', message);
  }
  // The bands do not overlap, so only the mazes of one level need to be put in order.
  return [...new Set(levels)].flatMap((level) =>
    risingInLevel(
      checked.filter((options) => options.level === level),
      limit,
    ),
  );
}

function risingInLevel(wishes: readonly MazeOptions[], limit?: MazeLimit): Maze[] {
  const stocks = new Map<string, Stock>();
  const sources = wishes.map((options) => {
    const look = mazeOptionsToQuery({ ...options, seed: undefined });
    const stock = stocks.get(look) ?? { options, made: [] };
    stocks.set(look, stock);
    return stock;
  });
  let most = 0;
  for (let round = 0; round < ROUNDS.least + ROUNDS.perMaze * wishes.length; round++) {
    for (const stock of stocks.values()) restock(stock, round, limit);
    const chosen = easiestChain(sources);
    if (chosen.length === wishes.length) return chosen.map((wish) => generateMaze(wish, limit));
    most = chosen.length;
  }
  const message = `Only ${most} mazes of level ${wishes[0].level ?? ''} were found that each take more effort than the last, not ${wishes.length}. Ask for fewer mazes or more levels.`;
  throw new OptionError('too_few_mazes', 'count', message, most);
}

function restock({ options, made }: Stock, round: number, limit?: MazeLimit): void {
  const seed = round ? new Random(`${round} ${options.seed}`).next().toString(36) : options.seed;
  try {
    made.push({ seed, effort: effortOf(generateMaze({ ...options, seed }, limit)) });
    made.sort((one, other) => one.effort - other.effort);
  } catch (error) {
    // At the edge of what a shape can reach, some seeds miss. Only the one asked for must not.
    if (round === 0 || !(error instanceof UnreachableOptions)) throw error;
  }
}

/** Takes from each stock in turn its easiest maze that is harder than the last, while it has one. */
function easiestChain(sources: readonly Stock[]): MazeOptions[] {
  const chain: MazeOptions[] = [];
  let last = 0;
  for (const { options, made } of sources) {
    const next = made.find(({ effort }) => effort > last);
    if (!next) break;
    chain.push({ ...options, seed: next.seed });
    last = next.effort;
  }
  return chain;
}
