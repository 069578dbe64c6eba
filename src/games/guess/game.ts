/** Guess the number as plain data, changed by pure functions. */
import { saved } from '../../client/saved.ts';
import { NUMBERS } from '../../engine/guess/rules.ts';
import { countRound, type Tally } from '../../engine/guess/statistics.ts';

export interface Round {
  readonly number: number;
  readonly guesses: readonly number[];
}

export interface Game {
  /** While `asking`, the choice is to play or to exit. */
  readonly phase: 'asking' | 'guessing' | 'exited';
  /** The round in play, or the one just finished. */
  readonly round?: Round;
  readonly tally: Tally;
  readonly shadesPossible: boolean;
  /** Speech input can set off P and E by accident, so they can be switched off. */
  readonly ignoresKeys?: boolean;
}

export const NEW_GAME: Game = { phase: 'asking', tally: [], shadesPossible: false };

export const play = (game: Game, number: number): Game => ({
  ...game,
  phase: 'guessing',
  round: { number, guesses: [] },
});

export const exit = (game: Game): Game => ({ ...game, phase: 'exited', round: undefined });

export function guess(game: Game, value: number): Game {
  if (game.phase !== 'guessing' || !game.round) return game;
  const round = { ...game.round, guesses: [...game.round.guesses, value] };
  if (value !== round.number) return { ...game, round };
  return { ...game, phase: 'asking', round, tally: countRound(game.tally, round.guesses.length) };
}

export const savedGame = saved<Game>(
  'guess/game',
  1,
  ({ phase, round, tally, shadesPossible }) =>
    ['asking', 'exited', ...(round ? ['guessing'] : [])].includes(phase) &&
    (!round || [round.number, ...round.guesses].every((value) => NUMBERS.includes(value))) &&
    tally.every((count) => Number.isInteger(count) && count >= 0) &&
    typeof shadesPossible === 'boolean',
);
