/**
 * The runs and practices of this device. Each way to play has a slot for its latest game. A game
 * that loses its slot goes on the shelf if it holds any work, so starting one never costs another.
 */
import * as v from 'valibot';
import { logGame } from './game-log.ts';
import { saved, type Saved } from '#client/saved.ts';
import { totalsOf } from '#engine/play/result.ts';
import { PracticeGame } from '../kinds/practice.ts';
import { entersBoard, hasLevelsLeft, isRepeatedDaily, RunGame } from '../kinds/run.ts';
import { unsavedPoints } from '../kinds/run.ts';
import { isBetweenLevels, stepsOf } from './game.ts';

export type SavedGame = RunGame | PracticeGame;

export const SHELF_SIZE = 20;

export const savedRunAt = (name: 'game' | 'daily' | 'daily-again', seat?: number): Saved<RunGame> =>
  saved(`labyrinth/${name}`, RunGame, { seat });

export const savedTournament = savedRunAt('game');
export const savedDaily = savedRunAt('daily');
export const savedDailyAgain = savedRunAt('daily-again');
const savedPractice = saved('labyrinth/practice', PracticeGame);
/** The latest comes first. */
const savedShelf = saved('labyrinth/shelved', v.array(v.union([RunGame, PracticeGame])), {
  migrations: [(onlyGame) => [onlyGame]],
});

const SLOTS: Saved<SavedGame>[] = [savedTournament, savedDaily, savedDailyAgain, savedPractice];

function slotOf(game: SavedGame): Saved<SavedGame> {
  if (game.mode === 'practice') return savedPractice;
  return isRepeatedDaily(game) ? savedDailyAgain : game.daily ? savedDaily : savedTournament;
}

const idOf = (game: SavedGame): string | undefined =>
  game.mode === 'practice' ? game.id : game.run.token;

export const isSameGame = (a: SavedGame, b: SavedGame): boolean => idOf(a) === idOf(b);

export const shelvedGames = (): SavedGame[] => savedShelf.load() ?? [];

/** Those in the slots come first. */
export function allGames(): SavedGame[] {
  return [...SLOTS.flatMap((slot) => slot.load() ?? []), ...shelvedGames()];
}

/** A recorded run whose levels are still on this device. */
export function ownRecordedRun(id: string): RunGame | undefined {
  return allGames()
    .filter((game) => game.mode !== 'practice')
    .find(({ record }) => record?.id === id);
}

function holdsWork(game: SavedGame): boolean {
  const isUnderWay = game.phase.name !== 'over' && (game.results.length > 0 || stepsOf(game) > 0);
  if (game.mode === 'practice') return isUnderWay;
  if (game.isGone && game.mode === 'ranked') return false;
  const isDaysAttempt = game.daily?.isFirstAttempt && entersBoard(game) && hasLevelsLeft(game);
  return isUnderWay || unsavedPoints(game) > 0 || Boolean(isDaysAttempt);
}

/** A full shelf gives up the game with the fewest points, of those that no board waits for if any. */
function trimmed(shelf: SavedGame[]): SavedGame[] {
  if (shelf.length <= SHELF_SIZE) return shelf;
  const counts = (game: SavedGame): number => Number(game.mode !== 'practice' && entersBoard(game));
  const pointsOf = ({ results }: SavedGame): number => totalsOf(results).points;
  const least = shelf.toSorted((a, b) => counts(b) - counts(a) || pointsOf(b) - pointsOf(a)).at(-1);
  return shelf.filter((game) => game !== least);
}

/** If another tab has taken this game further, that stays, and the followers are given it. */
export function keepGame(game: SavedGame): void {
  const slot = slotOf(game);
  const previous = slot.load();
  if (previous && isSameGame(previous, game)) slot.save(game);
  else {
    const displaced = previous && holdsWork(previous) ? [previous] : [];
    savedShelf.update((shelf = []) =>
      trimmed([...displaced, ...shelf.filter((other) => !isSameGame(other, game))]),
    );
    slot.update(() => game);
  }
  if (isBetweenLevels(game)) logOwnGame(game);
}

export function logOwnGame(game: SavedGame): void {
  if (game.mode === 'practice' || !game.isHandedOver) logGame(game);
}

/** Gives `follower` each game that another page writes. Returns a way to stop. */
export function followGames(follower: (game: SavedGame) => void): () => void {
  const stops = [
    ...SLOTS.map((slot) => slot.follow((game) => game && follower(game))),
    savedShelf.follow((shelf) => shelf?.forEach(follower)),
  ];
  return () => stops.forEach((stop) => stop());
}
