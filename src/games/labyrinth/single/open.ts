/** From a link to the one maze that it names, with any challenge that comes with it. */
import { LABYRINTH_PATH, MAZE_PATH } from '#client/addresses.ts';
import { randomSeed } from '#client/random-text.ts';
import { withNoClock } from '#formats/no-clock.ts';
import { openLink, playLink } from '#formats/recipes/index.ts';
import type { Made } from '#formats/recipes/kind.ts';
import { paramsOf } from '#formats/recipes/params.ts';
import { ghostIn, withWalk } from '../race/challenge-link.ts';
import type { Ghost } from '../race/walk-code.ts';
import { hashOf, mazeId } from '../series/single.ts';
import { withBackdrop } from './backdrop.ts';

export interface Opened extends Made {
  /** Of the maze, for its personal best. */
  readonly id: string;
  /** A race on the maze is another game than a plain walk of it. */
  readonly gameId: string;
  /** The maze's own link. */
  readonly link: string;
  /** Where it is played, with the challenge and with the wish for no clock. */
  readonly address: string;
  readonly ghost?: Ghost;
  /** The walk of a friend who has raced the ghost. */
  readonly reply?: Ghost;
}

/** Throws an error whose message says what is wrong with the link. */
export async function openSingle(given: string): Promise<Opened> {
  const made = withBackdrop(await openLink(given, { seed: randomSeed() }));
  const params = paramsOf(given);
  const [ghost, reply] = (['walk', 'reply'] as const).map((role) =>
    ghostIn(params, role, () => made.puzzle, 1),
  );
  const [id, link, walk] = [mazeId(made), playLink(made.recipe), params.get('walk') ?? ''];
  // The game's own page plays only levels, and passes a single maze on.
  const page = link === LABYRINTH_PATH + made.recipe ? MAZE_PATH + made.recipe : link;
  const plain = params.get('clock') === 'off' ? withNoClock(page) : page;
  if (!ghost) return { ...made, id, link, gameId: id, address: plain };
  const address = withWalk(plain, 'walk', walk, params.get('by') ?? '');
  return { ...made, id, link, gameId: `${id}/${hashOf(walk)}`, address, ghost, reply };
}
