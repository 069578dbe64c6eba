/** A game for a leaderboard: the tournament, Today's ten, or the Daily. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { randomSecret, randomSeed } from '#client/random-text.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { totalsOf } from '#engine/play/result.ts';
import { Game, Seed } from '../session/game-data.ts';
import { canGoOn, NEW_GAME } from '../session/game.ts';

const Flag = v.optional(v.boolean());
const Text = v.optional(v.string());

const Recorded = v.object({
  id: v.string(),
  name: v.string(),
  points: Integer,
  levels: Integer,
  division: v.picklist(['people', 'bots']),
  rank: v.nullable(Integer),
  places: v.array(
    v.object({
      board: v.picklist(['all', 'week', 'daily', 'today']),
      rank: Integer,
      total: Integer,
    }),
  ),
  personalBest: v.boolean(),
});

export const RunGame = v.intersect([
  Game,
  v.object({
    /** An unranked game is a ranked one that went on without the server, on the levels of `seed`. */
    mode: v.picklist(['ranked', 'unranked']),
    seed: Seed,
    /** The token is made before the first call, so that repeating that call finds the same run. */
    run: v.object({ token: v.string(), id: Text, date: Text }),
    record: v.optional(Recorded),
    /** Set for the Daily of one maze, which has a page and a store of its own. */
    isOneMaze: Flag,
    /** Set for either daily. The server fills in the date first, then whether the attempt counts. */
    daily: v.optional(
      v.object({ date: Text, isFirstAttempt: Flag, isAgain: Flag, isClosed: Flag }),
    ),
    /** The server no longer has the run: it was erased, hidden, or left unsaved too long. */
    isGone: Flag,
    /** While it is being saved for another player: their key, in case the answer is lost. */
    guestKey: Text,
    /** The record is another player's. */
    isHandedOver: Flag,
  }),
]);
export type RunGame = v.InferOutput<typeof RunGame>;

export function runGame(daily?: RunGame['daily']): RunGame {
  const run = { token: randomSecret() };
  return { ...NEW_GAME, mode: 'ranked', seed: randomSeed(), run, daily };
}

/** One that midnight has turned into a new day's first attempt is no repeat. */
export function isRepeatedDaily({ daily }: RunGame): boolean {
  return Boolean(daily?.isAgain && !daily.isFirstAttempt);
}

/** Whether a record of it would enter a board. */
export function entersBoard({ daily, isGone }: RunGame): boolean {
  return !isGone && !daily?.isClosed && (daily?.isFirstAttempt ?? !daily?.isAgain);
}

export const levelCountOf = ({ isOneMaze }: RunGame): number => (isOneMaze ? 1 : LEVEL_COUNT);

/** Recording a game that was ended early makes that final. */
export const lastLevelOf = (game: RunGame): number =>
  game.record ? game.results.length : levelCountOf(game);

/** The points that the server knows of. */
export function checkedPoints({ results }: RunGame): number {
  return totalsOf(results.filter(({ ranked }) => ranked)).points;
}

export function unsavedPoints(game: RunGame): number {
  return game.record || game.isGone ? 0 : checkedPoints(game);
}

export function hasLevelsLeft(game: RunGame): boolean {
  return game.phase.name !== 'over' || canGoOn(game, lastLevelOf(game));
}
