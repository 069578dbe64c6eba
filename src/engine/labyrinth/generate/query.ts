/** Custom options as the query of a URL, which the API and the links to the game share. */
import { invalidOption } from './option-error.ts';
import { checkOptions, DEFAULT_OPTIONS, type SchemaOptions } from './options.ts';

const NAMES = Object.keys(DEFAULT_OPTIONS) as (keyof SchemaOptions)[];

/** `width=31&height=31&…`, with no `?`. It names every option, except a `minSteps` of none. */
export function optionsToQuery(given: Partial<SchemaOptions>): string {
  const options = checkOptions(given);
  return NAMES.filter((name) => name !== 'minSteps' || options.minSteps > 0)
    .map((name) => `${name}=${encodeURIComponent(options[name])}`)
    .join('&');
}

/**
 * The reverse, from a `URLSearchParams`. It ignores unknown parameters, and throws an
 * `OptionError` for a bad one. `seed` stands in where the query has none.
 */
export function optionsFromQuery(
  query: { getAll: (name: string) => string[] },
  { maxSide, seed }: { maxSide?: number; seed?: string } = {},
): SchemaOptions {
  const given: Record<string, unknown> = { seed };
  for (const name of NAMES) {
    const texts = query.getAll(name);
    if (texts.length > 1) throw invalidOption(name, 'given once');
    if (texts.length === 0) continue;
    const isNumber = typeof DEFAULT_OPTIONS[name] === 'number' && /^\d+$/.test(texts[0]);
    given[name] = isNumber ? Number(texts[0]) : texts[0];
  }
  return checkOptions(given, maxSide);
}
