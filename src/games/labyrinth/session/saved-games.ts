/** The runs and practices of this device. Starting one never costs another that holds any work. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import { totalsOf } from '#engine/play/result.ts';
import { dailyClosesAt } from '#formats/calendar.ts';
import { PracticeGame } from '../series/practice-game.ts';
import { entersBoard, hasLevelsLeft, RunGame, unsavedPoints } from '../series/run-game.ts';
import { logGame } from './game-log.ts';
import { former, GameStore } from './game-store.ts';
import { movesMade } from './game.ts';

export type SavedGame = RunGame | PracticeGame;
const SavedGame = v.union([RunGame, PracticeGame]);

export const KEPT_GAMES = 24;
/** More than any game can score. */
const FOR_A_BOARD = 100_000;

const idOf = (game: SavedGame): string =>
  game.mode === 'practice' ? (game.id ?? 'practice') : game.run.token;

export const isSameGame = (a: SavedGame, b: SavedGame): boolean => idOf(a) === idOf(b);

function holdsWork(game: SavedGame): boolean {
  const isUnderWay = game.phase.name !== 'over' && (game.results.length > 0 || movesMade(game) > 0);
  if (game.mode === 'practice') return isUnderWay;
  if (game.isGone && game.mode === 'ranked') return false;
  const isDaysAttempt = game.daily?.isFirstAttempt && entersBoard(game) && hasLevelsLeft(game);
  return isUnderWay || unsavedPoints(game) > 0 || Boolean(isDaysAttempt);
}

function stakeOf(game: SavedGame): number {
  const run = game.mode === 'practice' ? undefined : game;
  // Even a saved Daily stays while its board is open, or it would be offered as unplayed.
  const { date, isFirstAttempt } = run?.daily ?? {};
  if (date && isFirstAttempt && Date.now() <= dailyClosesAt(date)) return 2 * FOR_A_BOARD;
  if (!holdsWork(game)) return 0;
  return (run && entersBoard(run) ? FOR_A_BOARD : 1) + totalsOf(game.results).points;
}

export function savedGamesAt(seat?: number): GameStore<SavedGame> {
  const slot = (name: string): ReturnType<typeof former<SavedGame, SavedGame>> =>
    former(saved(`labyrinth/${name}`, SavedGame, { seat }), (game) => [game]);
  const migrations = [(onlyGame: unknown): unknown => [onlyGame]];
  const shelf = saved('labyrinth/shelved', v.array(SavedGame), { seat, migrations });
  return new GameStore(
    {
      name: 'levels',
      schema: SavedGame,
      idOf,
      size: KEPT_GAMES,
      stakeOf,
      formerly: () => [
        slot('game'),
        former(shelf, (games) => games),
        ...['daily', 'daily-again', 'practice'].map(slot),
      ],
    },
    seat,
  );
}

export const savedGames = savedGamesAt();

export const savedRuns = (): RunGame[] =>
  savedGames.all().filter((game) => game.mode !== 'practice');

/** Those that hold work, other than the one on screen. */
export function gamesPutAside(shown: SavedGame | undefined): SavedGame[] {
  return savedGames.all().filter((game) => holdsWork(game) && !(shown && isSameGame(game, shown)));
}

/** A recorded run whose levels are still on this device. */
export function ownRecordedRun(id: string): RunGame | undefined {
  return savedRuns().find(({ record }) => record?.id === id);
}

export function logOwnGame(game: SavedGame): void {
  if (game.mode === 'practice' || !game.isHandedOver) logGame(game);
}
