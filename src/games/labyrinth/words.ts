import type { Outcome } from '../../engine/labyrinth/result.ts';
import type { PlayedLevel } from './game.ts';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  solved: 'solved',
  timeout: 'timed out',
  'gave-up': 'given up',
};

/** An opened schema is scored as level 1, but is no level. */
export function titleOf({ level, schema }: PlayedLevel): string {
  return schema.level === undefined ? 'Maze' : `Level ${level}`;
}
