/** Who picks a level's maze, times it and scores it. */
import { receive } from '#engine/play/receive.ts';
import { routeOf } from '#engine/play/route.ts';
import type { FinishRequest } from '#functions/runs/contract.ts';
import type { LevelResult } from '#engine/play/result.ts';
import { movesOf, type Ending, type Game, type PlayedLevel } from '../session/game.ts';

/** Applied to the game as it is when the answer comes, since the pawn may have moved meanwhile. */
export type Update = <G extends Game>(game: G) => G;

interface Rulings<Answer> {
  /** Begins `game.level`. If the game is still starting afterwards, it is asked again. */
  start(game: Game): Answer;
  finish(game: Game, ending: Ending): Answer;
}

/** It answers at once, and its clock stops while the page is hidden or closed. */
export interface LocalReferee extends Rulings<Update> {
  readonly isRemote: false;
}

/**
 * Its clock never stops, so `start` is also asked for a level that is taken up again.
 * A call is repeated until it is answered.
 */
export interface RemoteReferee extends Rulings<Promise<Update>> {
  readonly isRemote: true;
}

export type Referee = LocalReferee | RemoteReferee;

export function playedLevel(result: LevelResult, { play }: Ending, ranked: boolean): PlayedLevel {
  const { schema, maze, weight, times, assisted } = play;
  return { ...result, schema, maze, weight, trail: movesOf(play), times, assisted, ranked };
}

/** What a server is told of a level that has ended. */
export function finishRequest({ play, outcome }: Ending): FinishRequest {
  if (outcome !== 'solved') return { giveUp: true };
  const route = routeOf(receive(play), movesOf(play));
  return typeof route === 'string' ? { moves: route } : { cells: route };
}
