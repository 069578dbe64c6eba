import { Random } from '../random.ts';
import { normalizeSeed } from '../seed.ts';
import { wholeNumberRule } from '../typed-text.ts';
import {
  fallSecondsOf,
  footprintAt,
  PAWN_COUNT,
  positionAfter,
  type Drop,
  type Wind,
} from './fall.ts';
import {
  centreOf,
  RESERVE,
  SQUARE_COUNT,
  SQUARE_METRES,
  squareName,
  type Point,
} from './squares.ts';

export const EMPTY = 0;
export const MIN_LAYOUT = 11;
export const LAYOUT_SIZE = wholeNumberRule("A layout's number of pawns", MIN_LAYOUT, PAWN_COUNT);
export const PAWNS = Array.from({ length: PAWN_COUNT }, (_, index) => index + 1);
/** The smallest pawn that can drift half a square, and so be blown off the board. */
export const SMALLEST_MOVER =
  PAWNS.findIndex((pawn) => fallSecondsOf(pawn) > SQUARE_METRES / 2) + 1;

/** The pawn on each square, or EMPTY. Every other pawn is in the reserve. */
export type Chessboard = Uint8Array;

export interface Throw extends Wind {
  readonly pawn: number;
}

export interface Outcome {
  readonly drop: Drop;
  /** The square that the pawn was taken from, or RESERVE. */
  readonly origin: number;
  readonly landing: Point;
  readonly footprint: readonly number[];
  readonly hits: readonly { pawn: number; square: number }[];
  /** The square where it came to rest, or RESERVE if it was blown away. */
  readonly rest: number;
  readonly before: Chessboard;
  readonly after: Chessboard;
}

/** `size` random pawns on random squares. Links depend on it, so it can never change. */
export function layoutOf(size: number, seed: string): Chessboard {
  const random = new Random(`pawnfall/${LAYOUT_SIZE.check(size)}/${normalizeSeed(seed)}`);
  const pawns = random.permutation(PAWN_COUNT);
  const squares = random.permutation(SQUARE_COUNT);
  const board = new Uint8Array(SQUARE_COUNT);
  for (let index = 0; index < size; index++) board[squares[index]] = pawns[index] + 1;
  return board;
}

/** A board from the pawns on named squares, such as `{ d4: 10 }`. */
export function boardWith(pawns: Partial<Record<string, number>>): Chessboard {
  return Uint8Array.from(
    { length: SQUARE_COUNT },
    (_, square) => pawns[squareName(square)] ?? EMPTY,
  );
}

export const pawnsOn = (board: Chessboard): number[] =>
  PAWNS.filter((pawn) => board.includes(pawn));

/** Whether no pawn that is left can be blown off, so that one from the reserve has to come. */
export function needsReserve(board: Chessboard): boolean {
  const pawns = pawnsOn(board);
  return pawns.length > 0 && pawns.every((pawn) => pawn < SMALLEST_MOVER);
}

/** Changes a board by a throw, in place for the sake of the search. Returns where the pawn rests. */
export function land(
  board: Chessboard,
  pawn: number,
  origin: number,
  footprint: readonly number[],
): number {
  if (origin !== RESERVE) board[origin] = EMPTY;
  if (footprint.length === 0) return RESERVE;
  const rest = footprint.find((square) => board[square] !== EMPTY) ?? footprint[0];
  for (const square of footprint) board[square] = EMPTY;
  board[rest] = pawn;
  return rest;
}

export function throwPawn(before: Chessboard, move: Throw): Outcome {
  const origin = before.indexOf(move.pawn);
  const drop = { ...move, from: centreOf(origin) };
  const landing = positionAfter(drop, fallSecondsOf(move.pawn));
  const footprint = footprintAt(landing);
  const hits = footprint
    .filter((square) => square !== origin && before[square] !== EMPTY)
    .map((square) => ({ pawn: before[square], square }));
  const after = before.slice();
  const rest = land(after, move.pawn, origin, footprint);
  return { drop, origin, landing, footprint, hits, rest, before, after };
}

/** The outcome of each throw in turn. */
export function replay(board: Chessboard, throws: readonly Throw[]): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const move of throws) outcomes.push(throwPawn(outcomes.at(-1)?.after ?? board, move));
  return outcomes;
}
