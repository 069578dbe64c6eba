import * as z from 'zod/mini';
import { saved } from '../../client/saved.ts';
import { pawnsOn, PAWNS } from '../../engine/pawnfall/chessboard.ts';
import { DIRECTIONS, SPEEDS, type Wind as Aim } from '../../engine/pawnfall/fall.ts';
import { boardAfterAll, firstBoardOf, isSameLayout, isUnderWay, type Game } from './game.ts';

/** Games with nothing to lose are kept apart, so that no number of them pushes out one under way. */
const KEPT_IDLE_GAMES = 6;
const KEPT_GAMES = 100;

const Pawn = z.literal(PAWNS);
const Wind = z.object({ speed: z.literal(SPEEDS), direction: z.enum(DIRECTIONS) });
const Throws = z.array(z.object({ pawn: Pawn, ...Wind.shape }));

/** Throws for a layout that can't be made. */
function isPlayable({ layout, parThrows }: Game): boolean {
  const board = firstBoardOf(layout);
  return !parThrows || pawnsOn(boardAfterAll(board, parThrows)).length === 0;
}

const SavedGame = z.object({
  layout: z.optional(z.object({ size: z.int(), seed: z.string() })),
  history: z.object({ done: Throws, undone: Throws }),
  held: z.optional(Pawn),
  parThrows: z.optional(Throws),
  hinted: z.optional(z.boolean()),
  personalBest: z.optional(z.boolean()),
});
export const savedGames = saved<Game[]>(
  'pawnfall/games',
  z.array(SavedGame.check(z.refine(isPlayable))),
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
export const savedPreview = saved('pawnfall/preview', z.boolean());
/** The latest first. */
export const savedCommands = saved('pawnfall/commands', z.array(z.string()));
