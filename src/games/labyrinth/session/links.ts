import { LABYRINTH_PATH } from '#client/addresses.ts';
import { randomSeed } from '#client/random-text.ts';
import { isLevel, LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { normalizeSeed, seedFault } from '#engine/seed.ts';
import type { PracticeOptions } from '../series/practice-game.ts';

export const DAILY_LINK = `${LABYRINTH_PATH}?daily`;
export const DAILY_AGAIN_LINK = `${DAILY_LINK}=again`;

export interface RaceLink {
  kind: 'race';
  id: string;
  /** A challenge waits for a tap before its clock starts. */
  isChallenge: boolean;
  /** With any walks that the link carries. */
  params: URLSearchParams;
}

export type Link =
  | RaceLink
  | { kind: 'daily'; isAgain: boolean }
  | { kind: 'plain' | 'play' | 'choose-practice' | 'choose-file' }
  | { kind: 'single'; link: string }
  | { kind: 'practice'; options: PracticeOptions }
  | { kind: 'broken'; fault: string };

export function readLink({ search, hash }: Pick<Location, 'search' | 'hash'>): Link {
  const query = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const id = query.get('race');
  if (id) return { kind: 'race', id, isChallenge: query.has('challenge'), params: query };
  if (['schema', 'custom', 'walk'].some((name) => query.has(name)))
    return { kind: 'single', link: search + hash };
  if (query.has('open')) return { kind: 'choose-file' };
  if (query.has('daily')) return { kind: 'daily', isAgain: query.get('daily') === 'again' };
  if (!query.has('level') && !query.has('seed')) {
    if (query.has('practice')) return { kind: 'choose-practice' };
    return { kind: query.has('play') ? 'play' : 'plain' };
  }
  const level = query.get('level') ?? '1';
  const seed = query.get('seed') ?? randomSeed();
  const isGoodLevel = /^\d+$/.test(level) && isLevel(Number(level));
  const fault = isGoodLevel
    ? seedFault(seed)
    : `A level is a whole number from 1 to ${LEVEL_COUNT}.`;
  if (fault) return { kind: 'broken', fault };
  const timed = query.get('limit') !== 'off';
  return { kind: 'practice', options: { level: Number(level), seed: normalizeSeed(seed), timed } };
}

export const challengeLink = (runId: string): string => `${raceLink(runId)}&challenge`;

export function raceLink(runId: string): string {
  return `${LABYRINTH_PATH}?race=${runId}`;
}

export function practiceLink({ level, seed, timed, ghost }: PracticeOptions): string {
  if (ghost) return raceLink(ghost.id);
  const query = new URLSearchParams({
    level: String(level),
    seed,
    ...(!timed && { limit: 'off' }),
  });
  return `${LABYRINTH_PATH}?${query.toString()}`;
}
