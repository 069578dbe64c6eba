/** Custom options as the query of a URL, which the API and the links to the game share. */
import { invalidOption } from './option-error.ts';
import { checkOptions, DEFAULT_OPTIONS, type SchemaOptions } from './options.ts';

/** What is needed of a `URLSearchParams`. */
export interface Query {
  getAll: (name: string) => string[];
}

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

/** The named parameters that a query has, unchecked. */
export function readQuery<Name extends string>(
  query: Query,
  names: readonly Name[],
  isNumeric: (name: Name) => boolean,
): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  for (const name of names) {
    const texts = query.getAll(name);
    if (texts.length > 1) throw invalidOption(name, 'given once');
    if (texts.length === 0) continue;
    given[name] = isNumeric(name) && /^\d+$/.test(texts[0]) ? Number(texts[0]) : texts[0];
  }
  return given;
}
