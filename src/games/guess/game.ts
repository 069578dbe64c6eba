/** Guess the number as plain data, changed by pure functions. */
import * as z from 'zod/mini';
import { saved } from '../../client/saved.ts';
import { NUMBERS } from '../../engine/guess/rules.ts';
import { countRound } from '../../engine/guess/statistics.ts';

const Game = z.object({
  /** While `asking`, the choice is to play or to exit. */
  phase: z.enum(['asking', 'guessing', 'exited']),
  /** The round in play, or the one just finished. */
  round: z.optional(z.object({ number: z.literal(NUMBERS), guesses: z.array(z.literal(NUMBERS)) })),
  tally: z.readonly(z.array(z.int().check(z.nonnegative()))),
  shadesPossible: z.boolean(),
  /** Speech input can set off P and E by accident, so they can be switched off. */
  ignoresKeys: z.optional(z.boolean()),
});
export type Game = Readonly<z.infer<typeof Game>>;
export type Round = NonNullable<Game['round']>;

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

export const savedGame = saved(
  'guess/game',
  Game.check(z.refine(({ phase, round }) => phase !== 'guessing' || round !== undefined)),
);
