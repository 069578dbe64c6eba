/** The footprint of every throw there is, worked out once, since the search tries them by the million. */
import { EMPTY, land, PAWNS, type Chessboard, type Throw } from './chessboard.ts';
import { fallSecondsOf, footprintAt, PAWN_COUNT, positionAfter, WINDS } from './fall.ts';
import { centreOf, RESERVE, SQUARE_COUNT } from './squares.ts';

/** A throw's code is a number below this: twelve winds for pawn 1, then for pawn 2, and so on. */
export const THROW_COUNT = PAWN_COUNT * WINDS.length;

export const pawnOfThrow = (code: number): number => Math.floor(code / WINDS.length) + 1;

export function decodeThrow(code: number): Throw {
  return { pawn: pawnOfThrow(code), ...WINDS[code % WINDS.length] };
}

const byOrigin = new Array<number[][] | undefined>(SQUARE_COUNT + 1).fill(undefined);

function workOutFootprints(origin: number): number[][] {
  const from = centreOf(origin);
  return PAWNS.flatMap((pawn) =>
    WINDS.map((wind) => footprintAt(positionAfter({ pawn, from, ...wind }, fallSecondsOf(pawn)))),
  );
}

/** The footprint of each throw from this square, or from the reserve. */
export function footprintsFrom(origin: number): number[][] {
  return (byOrigin[origin - RESERVE] ??= workOutFootprints(origin));
}

/** A miss from the reserve adds a pawn, and a quadruple hit from there removes three. */
export const REMOVALS = { min: -1, max: 3 } as const;

/** How many fewer pawns the board would hold after a throw. */
export function removalsBy(
  board: Chessboard,
  origin: number,
  footprint: readonly number[],
): number {
  const leavesSquare = origin !== RESERVE;
  const lands = footprint.length > 0;
  let removals = Number(leavesSquare) - Number(lands);
  for (let index = 0; index < footprint.length; index++) {
    if (footprint[index] !== origin && board[footprint[index]] !== EMPTY) removals++;
  }
  return removals;
}

/** The removals of every throw, by its code. */
export function removalsOf(board: Chessboard): Int8Array {
  const removals = new Int8Array(THROW_COUNT);
  for (let pawn = 1, code = 0; pawn <= PAWN_COUNT; pawn++) {
    const origin = board.indexOf(pawn);
    const footprints = footprintsFrom(origin);
    for (let wind = 0; wind < WINDS.length; wind++, code++) {
      removals[code] = removalsBy(board, origin, footprints[code]);
    }
  }
  return removals;
}

/** The board after the throw with this code. Pass `after` to reuse an array. */
export function boardAfter(
  board: Chessboard,
  code: number,
  after = new Uint8Array(SQUARE_COUNT),
): Chessboard {
  const pawn = pawnOfThrow(code);
  const origin = board.indexOf(pawn);
  after.set(board);
  land(after, pawn, origin, footprintsFrom(origin)[code]);
  return after;
}
