/** What a challenge adds to the link of its maze. It is in the fragment, which no server sees. */
import type { Puzzle } from '#engine/play/puzzle.ts';
import { nameFault, tidyName } from '#formats/names.ts';
import { replayWalks, type Ghost } from './walk-code.ts';

/** `walk` is the challenger's, and `reply` is that of a friend who sends the result back. */
const NAME_FIELDS = { walk: 'by', reply: 'from' } as const;
type Role = keyof typeof NAME_FIELDS;

export function withWalk(link: string, role: Role, code: string, name = ''): string {
  const named = name && `&${NAME_FIELDS[role]}=${encodeURIComponent(name)}`;
  // The name comes first, so that punctuation after a link in a sentence is no part of it.
  return `${link}${link.includes('#') ? '&' : '#'}${`${named}&${role}=${code}`.slice(1)}`;
}

const UNNAMED = 'Your friend';

export function nameIn(params: URLSearchParams, field: string): string {
  const name = tidyName(params.get(field) ?? '');
  return nameFault(name) ? UNNAMED : name;
}

/** A reply is read by the challenger, to whom "Your friend" would mean the one who sent it. */
export const challengerInReply = (name: string): string =>
  name === UNNAMED ? 'The challenger' : name;

/** The walk in a link, replayed. Throws a `LinkError`. */
export function ghostIn(
  params: URLSearchParams,
  role: Role,
  puzzleAt: (level: number) => Puzzle,
  mostLevels?: number,
): Ghost | undefined {
  const code = params.get(role)?.replace(/[^\w-]+$/, '');
  if (!code) return undefined;
  return {
    name: nameIn(params, NAME_FIELDS[role]),
    results: replayWalks(code, puzzleAt, mostLevels),
  };
}
