/** Ten levels for a leaderboard: the tournament, or the Daily. */
import * as z from 'zod/mini';
import { LABYRINTH_PATH } from '../../../client/addresses.ts';
import { randomSecret, randomSeed } from '../../../client/random-text.ts';
import { saved, type Saved } from '../../../client/saved.ts';
import { LEVEL_COUNT } from '../../../engine/labyrinth/levels.ts';
import { totalsOf } from '../../../engine/labyrinth/result.ts';
import { levelSchema, localReferee } from '../referees/local.ts';
import { rankedReferee } from '../referees/ranked.ts';
import { Game, Seed } from '../state/game-data.ts';
import { canGoOn, NEW_GAME, nextLevelOf } from '../state/game.ts';
import { DAILY_LINK } from '../state/links.ts';
import type { Kind } from './kind.ts';

const Recorded = z.object({
  id: z.string(),
  name: z.string(),
  points: z.int(),
  levels: z.int(),
  division: z.enum(['people', 'bots']),
  rank: z.nullable(z.int()),
  places: z.array(
    z.object({ board: z.enum(['all', 'week', 'daily']), rank: z.int(), total: z.int() }),
  ),
  personalBest: z.boolean(),
});

export const RunGame = z.safeExtend(Game, {
  /** An unranked game is a ranked one that went on without the server, on the levels of `seed`. */
  mode: z.enum(['ranked', 'unranked']),
  seed: Seed,
  /** The token is made before the first call, so that repeating that call finds the same run. */
  run: z.object({ token: z.string(), id: z.optional(z.string()) }),
  record: z.optional(Recorded),
  /** Set for the Daily. The server fills it in: the date first, then whether the attempt counts. */
  daily: z.optional(
    z.object({ date: z.optional(z.string()), isFirstAttempt: z.optional(z.boolean()) }),
  ),
});
export type RunGame = z.infer<typeof RunGame>;

/** Each way to play has a slot, so that opening a link never costs a ranked game or a day's attempt. */
export const savedTournament = saved('labyrinth/game', RunGame);
export const savedDaily = saved('labyrinth/daily', RunGame);
/** The last game that a new one replaced while it had points to record. */
export const shelvedGame = saved('labyrinth/shelved', RunGame);

export const slotOf = ({ daily }: RunGame): Saved<RunGame> =>
  daily ? savedDaily : savedTournament;

export function runGame(): RunGame {
  return { ...NEW_GAME, mode: 'ranked', seed: randomSeed(), run: { token: randomSecret() } };
}

export function runKind(game: RunGame): Kind {
  const { daily, seed } = game;
  const isRanked = game.mode === 'ranked';
  // Recording a game that was ended early makes that final.
  const lastLevel = game.record ? game.results.length : LEVEL_COUNT;
  return {
    referee: isRanked
      ? rankedReferee(game)
      : localReferee({ schemaOf: (level) => levelSchema(level, seed), lastLevel }),
    address: daily ? DAILY_LINK : LABYRINTH_PATH,
    label: !isRanked || daily?.isFirstAttempt === false ? 'Unranked' : daily ? 'Daily' : 'Level',
    lastLevel,
    hasHelp: false,
    save: () => slotOf(game).save(game),
  };
}

/** The points that the server knows of and that are not on a board yet. */
export function unsavedPoints({ results, record }: RunGame): number {
  return record ? 0 : totalsOf(results.filter(({ ranked }) => ranked)).points;
}

/** Only a reminder, so the device's date will do. */
export function waitingDailyLevel(): number | undefined {
  const game = savedDaily.load();
  if (game?.daily?.date !== new Date().toISOString().slice(0, 10)) return undefined;
  const isOpen = game.phase.name !== 'over' || canGoOn(game, runKind(game).lastLevel);
  return isOpen ? nextLevelOf(game) : undefined;
}
