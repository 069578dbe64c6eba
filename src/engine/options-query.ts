import { invalidOption } from './option-error.ts';

/** What is needed of a `URLSearchParams`. */
export interface Query {
  getAll: (name: string) => string[];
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
