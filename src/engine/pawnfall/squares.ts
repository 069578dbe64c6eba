/** A square is a number: a1 is 0, b1 is 1, a2 is 8. Sorted, they run west to east, from the south. */

export const BOARD_SIDE = 8;
export const SQUARE_COUNT = BOARD_SIDE * BOARD_SIDE;
export const BOARD_METRES = 100;
export const SQUARE_METRES = BOARD_METRES / BOARD_SIDE;
export const FILES = 'abcdefgh';
/** Stands for the square of a pawn that has none. It is what `indexOf` answers. */
export const RESERVE = -1;

/** Metres east and north of the board's south-west corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const fileOf = (square: number): number => square % BOARD_SIDE;
export const rankOf = (square: number): number => Math.floor(square / BOARD_SIDE);

export function squareName(square: number): string {
  return `${FILES[fileOf(square)]}${rankOf(square) + 1}`;
}

/** The point above which a pawn from this square, or from the reserve, is held. */
export function centreOf(square: number): Point {
  if (square === RESERVE) return { x: BOARD_METRES / 2, y: BOARD_METRES / 2 };
  return { x: (fileOf(square) + 0.5) * SQUARE_METRES, y: (rankOf(square) + 0.5) * SQUARE_METRES };
}
