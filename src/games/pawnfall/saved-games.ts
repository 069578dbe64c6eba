import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';
import { pawnsOn, PAWNS } from '#engine/pawnfall/chessboard.ts';
import { DIRECTIONS, SPEEDS, type Wind as Aim } from '#engine/pawnfall/fall.ts';
import { boardAfterAll, firstBoardOf, isSameLayout, isUnderWay, type Game } from './game.ts';

/** Games with nothing to lose are kept apart, so that no number of them pushes out one under way. */
const KEPT_IDLE_GAMES = 6;
const KEPT_GAMES = 100;

const Pawn = v.picklist(PAWNS);
const Wind = v.object({ speed: v.picklist(SPEEDS), direction: v.picklist(DIRECTIONS) });
const Throws = v.array(v.object({ pawn: Pawn, ...Wind.entries }));

/** Throws for a layout that can't be made. */
function isPlayable({ layout, parThrows }: Game): boolean {
  const board = firstBoardOf(layout);
  return !parThrows || pawnsOn(boardAfterAll(board, parThrows)).length === 0;
}

const SavedGame = v.object({
  layout: v.optional(v.object({ size: Integer, seed: v.string() })),
  history: v.object({ done: Throws, undone: Throws }),
  held: v.optional(Pawn),
  parThrows: v.optional(Throws),
  hinted: v.optional(v.boolean()),
  personalBest: v.optional(v.boolean()),
});
export const savedGames = saved<Game[]>(
  'pawnfall/games',
  v.array(
    v.pipe(
      SavedGame,
      v.check((game) => isPlayable(game)),
    ),
  ),
);

/** The latest first. */
export const recentGames = (): Game[] => savedGames.load() ?? [];

/** Throws that can be redone are work too, and the mark of a hint has to last. */
const isIdle = (game: Game): boolean =>
  !isUnderWay(game) && game.history.undone.length === 0 && !game.hinted;

export function saveGame(game: Game): void {
  const games = [game, ...recentGames().filter(({ layout }) => !isSameLayout(layout, game.layout))];
  const dropped = games.filter(isIdle).slice(KEPT_IDLE_GAMES);
  savedGames.save(games.filter((kept) => !dropped.includes(kept)).slice(0, KEPT_GAMES));
}

export const savedWind = saved<Aim>('pawnfall/wind', Wind);
export const savedPreview = saved('pawnfall/preview', v.boolean());
/** The latest first. */
export const savedCommands = saved('pawnfall/commands', v.array(v.string()));
