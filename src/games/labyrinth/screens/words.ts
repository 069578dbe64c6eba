import { formatCount, formatDate } from '#formats/words.ts';
import type { Outcome } from '#engine/play/result.ts';
import type { RunGame } from '../series/run-game.ts';
import type { Game } from '../session/game.ts';
import type { SavedGame } from '../session/saved-games.ts';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  solved: 'solved',
  timeout: 'timed out',
  'gave-up': 'given up',
};

/** What a screen reader hears when a level has been scored. */
export function resultWords({ results }: Game): string {
  const result = results[results.length - 1];
  const fate = `${result.outcome === 'timeout' ? '' : 'was '}${OUTCOME_WORDS[result.outcome]}`;
  return `${formatCount(result.points, 'point')}: level ${result.level} ${fate}. Press Enter to go on.`;
}

export const GONE_WORDS =
  'The server no longer has this game. It was erased, or left unsaved for a week.';

export function closedWords({ daily }: RunGame): string {
  return `The board for the ten of ${formatDate(daily?.date ?? '')} has closed, so this game enters no board.`;
}

export function nameOfGame(game: SavedGame): string {
  if (game.mode === 'practice') return game.ghost ? `Race against ${game.ghost.name}` : 'Practice';
  const { date, isFirstAttempt } = game.daily ?? {};
  if (date) return `The ten of ${formatDate(date)}${isFirstAttempt === false ? ', again' : ''}`;
  return game.mode === 'ranked' ? 'Ranked game' : 'Unranked game';
}
