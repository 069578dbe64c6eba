import { formatCount } from '../../../formats/words.ts';
import type { Outcome } from '../../../engine/labyrinth/result.ts';
import type { Game, PlayedLevel } from '../state/game.ts';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  solved: 'solved',
  timeout: 'timed out',
  'gave-up': 'given up',
};

/** An opened schema is scored as level 1, but is no level. */
export function titleOf({ level, schema }: PlayedLevel): string {
  return schema.level === undefined ? 'Maze' : `Level ${level}`;
}

/** What a screen reader hears when a level has been scored. */
export function resultWords({ results }: Game): string {
  const result = results[results.length - 1];
  const fate = `${result.outcome === 'timeout' ? '' : 'was '}${OUTCOME_WORDS[result.outcome]}`;
  const next = result.schema.level === undefined ? '' : ' Press Enter to go on.';
  return `${formatCount(result.points, 'point')}: ${titleOf(result).toLowerCase()} ${fate}.${next}`;
}
