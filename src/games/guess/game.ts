/** Guess the number as plain data, changed by pure functions. */
import * as v from 'valibot';
import { Count } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';
import { NUMBERS } from '#engine/guess/rules.ts';
import { countRound } from '#engine/guess/statistics.ts';

const Game = v.object({
  /** While `asking`, the choice is to play or to exit. */
  phase: v.picklist(['asking', 'guessing', 'exited']),
  /** The round in play, or the one just finished. */
  round: v.optional(
    v.object({ number: v.picklist(NUMBERS), guesses: v.array(v.picklist(NUMBERS)) }),
  ),
  tally: v.pipe(v.array(Count), v.readonly()),
  shadesPossible: v.boolean(),
  /** Speech input can set off P and E by accident, so they can be switched off. */
  ignoresKeys: v.optional(v.boolean()),
});
export type Game = Readonly<v.InferOutput<typeof Game>>;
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
  v.pipe(
    Game,
    v.check(({ phase, round }) => phase !== 'guessing' || round !== undefined),
  ),
);
