import { API_LIMITS, PAGE_LIMITS } from '#engine/size-limits.ts';
import { LinkError, type Made, type Order } from './kind.ts';
import { paramsOf } from './params.ts';
import { kindOf } from './table.ts';

export { API_LIMITS, PAGE_LIMITS };
export { playLink } from './table.ts';

interface Kind {
  make: (params: URLSearchParams, order: Order) => Made | Promise<Made>;
}

/**
 * The maze of a link, whole or from its `?` or `#` on. Nothing is fetched, since the link says it
 * all. Throws an `InputError` that names what is wrong.
 */
export async function openLink(link: string, order: Partial<Order> = {}): Promise<Made> {
  const params = paramsOf(link);
  const name = kindOf(params);
  if (!name) throw new LinkError('It names no maze. Copy the whole link of a maze on this site.');
  // A page fetches only the kinds that it meets.
  const { make } = (await import(`./${name}.kind.ts`)) as Kind;
  const { limits = PAGE_LIMITS, seed = 'labyrinth', shift = 0 } = order;
  return make(params, { limits, seed, shift });
}
