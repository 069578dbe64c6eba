/** Where a single maze leads on to. */
import { WORKSHOP_PATH } from '#client/addresses.ts';
import { randomSeed } from '#client/random-text.ts';
import { kindOf } from '#formats/recipes/table.ts';
import { paramsOf } from '#formats/recipes/params.ts';
import type { Opened } from './open.ts';

/** The same options with a new seed, if it has one. */
export function anotherLink({ address, seed }: Opened): string | undefined {
  return seed && address.replace(/([?&#]seed=)[^&#]*/, `$1${randomSeed()}`);
}

/** The maze in the workshop, if it is of a kind that is made there. */
export function changeLink({ recipe }: Opened): string | undefined {
  const kind = kindOf(paramsOf(recipe));
  const isMadeThere = kind === 'drawing' || kind === 'custom' || kind === 'cells';
  return isMadeThere ? WORKSHOP_PATH + recipe : undefined;
}
