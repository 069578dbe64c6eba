/** The mazes of our links, of whatever kind the table of recipes knows. */
import { OptionError } from '#engine/option-error.ts';
import { MUD_STEPS } from '#engine/play/floor-plan.ts';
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

/** How many seeds in a row may give a maze that is already there. */
const MAX_MISSES = 150;

/** Each link once. One link with a count gives its own maze first, and then others like it. */
export function linkSet({ count, seed }: SetPlan, links: readonly string[]): PrintableSet {
  const wantsMore = count > links.length;

  async function* eachLink(): AsyncGenerator<Printable> {
    for (const [index, link] of links.entries()) {
      const subject = links.length > 1 ? `Link ${index + 1}` : 'This link';
      yield printableOf(await opened(link, numberedSeed(seed, index + 1), subject));
    }
  }

  async function* moreLike(link: string): AsyncGenerator<Printable> {
    const seen = new Set<string>();
    for (let tried = 1, misses = 0; seen.size < count; tried++) {
      const made = await opened(link, numberedSeed(seed, tried), 'This link', tried > 1);
      if (made.seed === undefined || misses++ === MAX_MISSES) throw tooFew(Math.max(1, seen.size));
      const sent = JSON.stringify(made.puzzle.send());
      if (seen.has(sent)) continue;
      seen.add(sent);
      misses = 0;
      yield printableOf(made);
    }
  }

  return {
    count,
    seed: wantsMore ? seed : undefined,
    puzzles: () => (wantsMore ? moreLike(links[0]) : eachLink()),
    finenessAt: (index) =>
      Number(/[?&]level=(\d+)/.exec(links[wantsMore ? 0 : index])?.[1] ?? UNKNOWN_FINENESS),
  };
}

/** `seed` stands in if the link has none, and with `replacesSeed` in any case. */
async function opened(
  link: string,
  seed: string,
  subject: string,
  replacesSeed = false,
): Promise<Made> {
  try {
    const params = paramsOf(link);
    if (replacesSeed) params.delete('seed');
    return await openLink(`?${params}`, { seed });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new OptionError(
      'invalid_option',
      'links',
      `${subject} can't be printed. ${error.message}`,
    );
  }
}

function tooFew(found: number): OptionError {
  const message =
    found === 1
      ? 'This link names one fixed maze, so there are no others like it.'
      : `This link gave only ${found} different mazes. Ask for that many.`;
  return new OptionError('too_few_mazes', 'count', message, found);
}

function printableOf({ recipe, puzzle }: Made): Printable {
  const link = playLink(recipe);
  const level = Number(paramsOf(recipe).get('level')) || undefined;
  if (puzzle.schema) return { ...printableSchema(puzzle.schema, link), level };
  const kinds = Array.from(puzzle.plan?.features?.values() ?? [], ({ kind }) => kind);
  const { instruction, answers, tiling } = puzzle.plan ?? {};
  const rules = [
    ...(instruction ? [instruction] : []),
    // Among texts no wall keeps a pencil from cutting across a square's corner.
    ...(instruction && !answers && tiling === 'square' ? ['No diagonal steps.'] : []),
    ...(kinds.includes('key') ? ['A gate opens once you have the key of its shape.'] : []),
    ...(kinds.includes('mud') ? [`A step into mud counts as ${MUD_STEPS}.`] : []),
  ];
  return {
    drawing: puzzle.print(),
    answer: puzzle.print({ solution: true }),
    link,
    level,
    caption: level ? `Difficulty ${level}` : '',
    steps: puzzle.bestSteps,
    instruction: rules.join(' ') || undefined,
  };
}
