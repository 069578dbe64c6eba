import { SPRINT_PATH } from '#client/addresses.ts';
import { normalizeSeed } from '#engine/seed.ts';

export interface Challenge {
  readonly seed: string;
  /** The mazes that whoever sent the link solved. */
  readonly toBeat?: number;
}

export function sprintLink({ seed, toBeat }: Challenge): string {
  return `${SPRINT_PATH}?seed=${encodeURIComponent(seed)}${toBeat ? `&beat=${toBeat}` : ''}`;
}

/** Throws an `InputError` for a bad seed. */
export function challengeOfLink(search: string): Challenge | undefined {
  const query = new URLSearchParams(search);
  const [seed, beat] = [query.get('seed'), query.get('beat') ?? ''];
  if (seed === null) return undefined;
  return {
    seed: normalizeSeed(seed),
    toBeat: /^[1-9]\d{0,2}$/.test(beat) ? Number(beat) : undefined,
  };
}
