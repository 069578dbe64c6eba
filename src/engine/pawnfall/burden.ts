/** How hard a board looks to clear. The weights were tuned by trial, and are whole so that sums are exact. */
import { EMPTY, SMALLEST_MOVER, type Chessboard } from './chessboard.ts';
import { DIRECTIONS, WINDS } from './fall.ts';
import { footprintsFrom, removalsBy } from './footprints.ts';
import { BOARD_SIDE, fileOf, rankOf, SQUARE_COUNT } from './squares.ts';

const PER_PAWN = 100;
/** A pawn that can't be blown off has to be fetched, and fetching it from a corner takes longest. */
const PER_STUCK_PAWN = 10;
const PER_STUCK_STEP = 10;
/** Two side by side can be hit at once. */
const RELIEF_PER_PAIR = 6;
/** Taken off for a pawn whose best throw would remove none, one or two. */
const RELIEF_BY_REMOVALS = [0, 30, 50];
/** WINDS begins with the four gentlest, which are skipped: they seldom remove more than the others. */
const FIRST_STRONG_WIND = DIRECTIONS.length;

const MIDDLE = (BOARD_SIDE - 1) / 2;
const STEPS_FROM_CENTRE = Int32Array.from(
  { length: SQUARE_COUNT },
  (_, square) => Math.abs(fileOf(square) - MIDDLE) + Math.abs(rankOf(square) - MIDDLE) - 1,
);

function mostRemovedFrom(board: Chessboard, origin: number): number {
  const footprints = footprintsFrom(origin);
  const firstCode = (board[origin] - 1) * WINDS.length;
  let most = 0;
  for (let wind = FIRST_STRONG_WIND; wind < WINDS.length; wind++) {
    most = Math.max(most, removalsBy(board, origin, footprints[firstCode + wind]));
  }
  return most;
}

export function burdenOf(board: Chessboard): number {
  let burden = 0;
  for (let square = 0; square < SQUARE_COUNT; square++) {
    if (board[square] === EMPTY) continue;
    burden += PER_PAWN;
    if (board[square] < SMALLEST_MOVER) {
      burden += PER_STUCK_PAWN + PER_STUCK_STEP * STEPS_FROM_CENTRE[square];
    } else burden -= RELIEF_BY_REMOVALS[mostRemovedFrom(board, square)];
    if (fileOf(square) > 0 && board[square - 1] !== EMPTY) burden -= RELIEF_PER_PAIR;
    if (square >= BOARD_SIDE && board[square - BOARD_SIDE] !== EMPTY) burden -= RELIEF_PER_PAIR;
  }
  return burden;
}
