import * as z from 'zod/mini';
import { saved } from '../../client/saved.ts';
import { pawnsOn, PAWNS } from '../../engine/pawnfall/chessboard.ts';
import { DIRECTIONS, SPEEDS } from '../../engine/pawnfall/fall.ts';
import { boardAfterAll, firstBoardOf, isSameLayout, type Game } from './game.ts';

/** Several are kept, so that neither a link nor a slip of the finger costs a game in progress. */
const KEPT_GAMES = 6;

const Pawn = z.literal(PAWNS);
const Throws = z.array(
  z.object({ pawn: Pawn, speed: z.literal(SPEEDS), direction: z.enum(DIRECTIONS) }),
);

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
const savedGames = saved<Game[]>('pawnfall/games', z.array(SavedGame.check(z.refine(isPlayable))));

/** The latest first. */
export const recentGames = (): Game[] => savedGames.load() ?? [];

export function saveGame(game: Game): void {
  const others = recentGames().filter(({ layout }) => !isSameLayout(layout, game.layout));
  savedGames.save([game, ...others].slice(0, KEPT_GAMES));
}

export const savedPreview = saved('pawnfall/preview', z.boolean());
/** The latest first. */
export const savedCommands = saved('pawnfall/commands', z.array(z.string()));
