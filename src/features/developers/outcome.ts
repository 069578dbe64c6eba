import { OptionError } from '#engine/option-error.ts';

export interface UrlRequest {
  /** A tiling, a level of the game by its number, or `custom`. */
  maze: string;
  format: string;
  seed: string;
  solution: boolean;
}

/** It takes a number, unless it has choices or is text. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly choices?: readonly string[];
  readonly isText?: boolean;
}

/** The API's path and a picture of what it gives, or what the API would refuse. */
export type Outcome = { path: string; picture: string } | { fault: string; option: string };

/** What was typed, but for blanks and defaults. A seed counts to the letter. */
export function queryOf(
  texts: Record<string, string>,
  defaults: object,
  solution: boolean,
): URLSearchParams {
  const usual = new Map(Object.entries(defaults).map(([name, value]) => [name, String(value)]));
  const query = new URLSearchParams();
  for (const [name, typed] of Object.entries(texts)) {
    const text = name === 'seed' ? typed : typed.trim();
    if (text !== '' && (name === 'seed' || text !== usual.get(name))) query.set(name, text);
  }
  if (solution) query.set('solution', 'true');
  return query;
}

export function outcomeOf(path: string, query: URLSearchParams, svg: string): Outcome {
  return {
    path: `/api/v1${path}${query.toString() ? '?' : ''}${query.toString()}`,
    picture: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  };
}

export function orFault(work: () => Outcome): Outcome {
  try {
    return work();
  } catch (error) {
    if (error instanceof OptionError) return { fault: error.message, option: error.option };
    throw error;
  }
}
