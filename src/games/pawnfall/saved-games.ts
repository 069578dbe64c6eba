import { saved } from '../../client/saved.ts';
import { pawnsOn, PAWNS, type Throw } from '../../engine/pawnfall/chessboard.ts';
import { WINDS } from '../../engine/pawnfall/fall.ts';
import { boardAfterAll, firstBoardOf, isSameLayout, type Game } from './game.ts';

/** Several are kept, so that neither a link nor a slip of the finger costs a game in progress. */
const KEPT_GAMES = 6;

const isThrow = ({ pawn, speed, direction }: Throw): boolean =>
  PAWNS.includes(pawn) &&
  WINDS.some((wind) => wind.speed === speed && wind.direction === direction);

function isValidGame({ layout, history, held, parThrows }: Game): boolean {
  const board = firstBoardOf(layout);
  return (
    history.done.every(isThrow) &&
    history.undone.every(isThrow) &&
    (held === undefined || PAWNS.includes(held)) &&
    (!parThrows || (parThrows.every(isThrow) && !pawnsOn(boardAfterAll(board, parThrows)).length))
  );
}

const savedGames = saved<Game[]>('pawnfall/games', 1, (games) => games.every(isValidGame));

/** The latest first. */
export const recentGames = (): Game[] => savedGames.load() ?? [];

export function saveGame(game: Game): void {
  const others = recentGames().filter(({ layout }) => !isSameLayout(layout, game.layout));
  savedGames.save([game, ...others].slice(0, KEPT_GAMES));
}

export const savedPreview = saved<boolean>('pawnfall/preview', 1, (on) => typeof on === 'boolean');
