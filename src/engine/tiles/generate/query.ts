/** Custom options as the query of a URL, which the API and the links to the game share. */
import { readQuery, type Query } from '#engine/options-query.ts';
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
  query: Query,
  { maxSide, seed }: { maxSide?: number; seed?: string } = {},
): SchemaOptions {
  const isNumeric = (name: keyof SchemaOptions): boolean =>
    typeof DEFAULT_OPTIONS[name] === 'number';
  return checkOptions({ seed, ...readQuery(query, NAMES, isNumeric) }, maxSide);
}
