import type { Clock } from '../../../client/clock.ts';
import { saved } from '../../../client/saved.ts';
import type { History } from '../../../engine/history.ts';
import { OUTCOMES, type Outcome } from '../../../engine/labyrinth/result.ts';
import { playOf, type Game } from './game.ts';

/** How far an opened game has got. Its schema may be a megabyte, and lives in the page's address. */
export interface Progress {
  readonly id: string;
  readonly history: History<string>;
  readonly clock: Clock;
  readonly assisted: boolean;
  /** Set once the level has ended. */
  readonly outcome?: Outcome;
}

export const savedProgress = saved<Progress>(
  'labyrinth/opened',
  1,
  ({ history, clock, outcome }) =>
    [...history.done, ...history.undone].every((moves) => typeof moves === 'string') &&
    Number.isInteger(clock.bankedMs) &&
    (!outcome || OUTCOMES.includes(outcome)),
);

export function saveProgress(id: string, game: Game): void {
  const play = playOf(game);
  if (play) {
    const { history, clock, assisted } = play;
    savedProgress.save({ id, history, clock, assisted });
    return;
  }
  if (game.results.length === 0) return;
  const [{ trail, elapsedMs, assisted, outcome }] = game.results;
  const clock = { bankedMs: elapsedMs, since: null };
  savedProgress.save({ id, history: { done: [trail], undone: [] }, clock, assisted, outcome });
}
