import { formatCount, formatDate } from '#formats/words.ts';
import type { Outcome } from '#engine/play/result.ts';
import type { RunGame } from '../kinds/run.ts';
import type { Game, PlayedLevel } from '../session/game.ts';
import type { SavedGame } from '../session/saved-games.ts';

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

export const GONE_WORDS =
  'The server no longer has this game. It was erased, or left unsaved for a week.';

export function closedWords({ daily }: RunGame): string {
  return `The Daily of ${formatDate(daily?.date ?? '')} has closed, so this game enters no board.`;
}

export function nameOfGame(game: SavedGame): string {
  if (game.mode === 'practice') return game.ghost ? `Race against ${game.ghost.name}` : 'Practice';
  const { date, isFirstAttempt } = game.daily ?? {};
  if (date) return `The Daily of ${formatDate(date)}${isFirstAttempt === false ? ', again' : ''}`;
  return game.mode === 'ranked' ? 'Ranked game' : 'Unranked game';
}
