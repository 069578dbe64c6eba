/** The mazes of our links, of whatever kind the table of recipes knows. */
import { OptionError } from '#engine/option-error.ts';
import { InputError } from '#engine/typed-text.ts';
import { openLink, playLink } from '#formats/recipes/index.ts';
import type { Made } from '#formats/recipes/kind.ts';
import { paramsOf } from '#formats/recipes/params.ts';
import type { Printable, PrintableSet } from '../printable.ts';
import { numberedSeed } from './mazes.ts';
import type { SetPlan } from './options.ts';
import { printableSchema } from './printables.ts';

/** A maze that does not say how fine it is gets a quarter of a page for its answer, or more. */
const UNKNOWN_FINENESS = 18;

/** Each link once. One link with a count gives its own maze first, and then others like it. */
export function linkSet({ count, seed }: SetPlan, links: readonly string[]): PrintableSet {
  const linkAt = (index: number): string => links.at(index) ?? links[0];
  const isSeeded = count > links.length || links.some((link) => !/[?&#]seed=/.test(link));
  let usesSeed = false;

  async function open(index: number): Promise<Made> {
    const params = paramsOf(linkAt(index));
    if (index >= links.length) params.delete('seed');
    const made = await openLink(`?${params}`, { seed: numberedSeed(seed, index + 1) });
    usesSeed ||= made.seed !== undefined;
    if (count > links.length && made.seed === undefined)
      throw new InputError('It names one fixed maze, so there are no others like it.');
    return made;
  }

  async function* puzzles(): AsyncGenerator<Printable> {
    for (let index = 0; index < count; index++) {
      try {
        yield printableOf(await open(index));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const subject = links.length > 1 ? `Link ${index + 1}` : 'This link';
        throw new OptionError(
          'invalid_option',
          'links',
          `${subject} can't be printed. ${error.message}`,
        );
      }
    }
  }

  return {
    count,
    puzzles,
    get seed() {
      return isSeeded && usesSeed ? seed : undefined;
    },
    finenessAt: (index) => Number(/[?&]level=(\d+)/.exec(linkAt(index))?.[1] ?? UNKNOWN_FINENESS),
  };
}

function printableOf({ recipe, puzzle }: Made): Printable {
  const link = playLink(recipe);
  const level = Number(paramsOf(recipe).get('level')) || undefined;
  if (puzzle.schema) return { ...printableSchema(puzzle.schema, link), level };
  const features = [...(puzzle.plan?.features?.values() ?? [])];
  const hasKeys = features.some(({ kind }) => kind === 'key');
  return {
    drawing: puzzle.print(),
    answer: puzzle.print({ solution: true }),
    link,
    level,
    steps: puzzle.bestSteps,
    instruction: hasKeys
      ? 'Find the way out. A gate opens once you have the key of its shape.'
      : undefined,
  };
}
