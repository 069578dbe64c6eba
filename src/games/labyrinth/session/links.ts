import { codeIn, LABYRINTH_PATH } from '#client/addresses.ts';
import { randomSeed } from '#client/random-text.ts';
import { isLevel, LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { normalizeSeed, seedFault } from '#engine/seed.ts';
import type { PracticeOptions } from '../kinds/practice.ts';

export const DAILY_LINK = `${LABYRINTH_PATH}?daily`;
export const DAILY_AGAIN_LINK = `${DAILY_LINK}=again`;

/** The schema itself, or the options that make it. */
export type SchemaSource = { code: string } | { query: string };

/** A racer's points by level, sent back to the challenger. No server has checked them. */
export interface Reply {
  name: string;
  points: number[];
}

export interface RaceLink {
  kind: 'race';
  id: string;
  /** A challenge waits for a tap before its clock starts. */
  isChallenge: boolean;
  reply?: Reply;
}

export type Link =
  | RaceLink
  | { kind: 'daily'; isAgain: boolean }
  | { kind: 'plain' | 'play' | 'choose-practice' | 'choose-file' }
  | { kind: 'opened'; source: SchemaSource }
  | { kind: 'practice'; options: PracticeOptions }
  | { kind: 'broken'; fault: string };

export function readLink({ search, hash }: Pick<Location, 'search' | 'hash'>): Link {
  const code = codeIn(hash);
  if (code !== undefined) return { kind: 'opened', source: { code } };
  const query = new URLSearchParams(search);
  if (query.has('custom')) return { kind: 'opened', source: { query: search } };
  if (query.has('open')) return { kind: 'choose-file' };
  const id = query.get('race');
  if (id) return { kind: 'race', id, isChallenge: query.has('challenge'), reply: replyIn(query) };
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

function replyIn(query: URLSearchParams): Reply | undefined {
  const points = query.get('got') ?? '';
  if (!/^\d{1,4}(-\d{1,4}){0,9}$/.test(points)) return undefined;
  return { name: query.get('by') ?? '', points: points.split('-').map(Number) };
}

export function challengeLink(runId: string, reply?: Reply): string {
  const sent = reply && new URLSearchParams({ by: reply.name, got: reply.points.join('-') });
  return `${raceLink(runId)}&challenge${sent ? `&${sent.toString()}` : ''}`;
}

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
