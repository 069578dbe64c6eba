import { toDecimals } from '#engine/decimals.ts';
import { perfectGuesses } from '#engine/guess/perfect-play.ts';
import { HIGHEST_NUMBER, LOWEST_NUMBER, warningOf } from '#engine/guess/rules.ts';
import { statisticsOf } from '#engine/guess/statistics.ts';
import { formatCount } from '#formats/words.ts';
import type { Game } from './game.ts';

export const RANGE_WORDS = `from ${LOWEST_NUMBER} to ${HIGHEST_NUMBER}`;

const guessCount = (count: number): string => formatCount(count, 'guess', 'guesses');

/** What the game says in large letters, and the line under it. */
export function verdictOf({ phase, round, tally }: Game): { headline: string; detail: string } {
  if (phase === 'exited') {
    const statistics = statisticsOf(tally);
    const detail = statistics
      ? `Rounds: ${statistics.rounds}. Best: ${guessCount(statistics.best)}. Average: ${toDecimals(statistics.average, 2)}.`
      : 'You finished no round. The number will wait.';
    return { headline: 'Thanks for playing', detail };
  }
  if (!round) {
    return {
      headline: `Can you find a number ${RANGE_WORDS}?`,
      detail: 'After each guess you are told how far off it is.',
    };
  }
  const { number, guesses } = round;
  const latest = guesses.at(-1);
  if (latest === undefined) {
    return { headline: `The number is ${RANGE_WORDS}`, detail: 'Make your first guess.' };
  }
  const warning = warningOf(latest, number);
  if (warning) {
    const again = guesses.indexOf(latest) < guesses.length - 1 ? ' again' : '';
    const detail = `Guess ${guesses.length} was ${latest}${again}, which is ${warning.meaning} away.`;
    return { headline: warning.message, detail };
  }
  const perfect = perfectGuesses(number);
  return {
    headline: `You found ${number} in ${guessCount(guesses.length)}`,
    detail: `Perfect play takes ${perfect.length} for it: ${perfect.join(', then ')}.`,
  };
}
