import { randomSeed } from '../../client/random-text.ts';
import { isLevel, LEVEL_COUNT } from '../../engine/labyrinth/levels.ts';
import { normalizeSeed, seedFault } from '../../engine/seed.ts';
import type { PracticeOptions } from './game.ts';

export const LABYRINTH_PATH = '/labyrinth/';

export type Link =
  | { kind: 'plain' | 'play' | 'choose-practice' }
  | { kind: 'practice'; options: PracticeOptions }
  | { kind: 'broken'; fault: string };

export function readLink(search: string): Link {
  const query = new URLSearchParams(search);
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

export function practiceLink({ level, seed, timed }: PracticeOptions): string {
  const query = new URLSearchParams({
    level: String(level),
    seed,
    ...(!timed && { limit: 'off' }),
  });
  return `${LABYRINTH_PATH}?${query.toString()}`;
}
