/**
 * Where a pawn comes down. Only + - * / and sqrt are used, which every runtime rounds alike, and a
 * test checks every throw of the game against whole-number arithmetic.
 */
import { numberRule, refusal, wholeNumberRule } from '../typed-text.ts';
import { BOARD_METRES, BOARD_SIDE, SQUARE_METRES, squareName, type Point } from './squares.ts';

export const PAWN_COUNT = 64;
/** In metres per second squared. */
export const GRAVITY = 9.8;
/** In metres per second. */
export const SPEEDS = [0.1, 0.5, 1] as const;
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** It blows towards its direction. */
export interface Wind {
  readonly speed: number;
  readonly direction: Direction;
}

export interface Drop extends Wind {
  readonly pawn: number;
  /** The point that it is held above, in metres: 43.75, 43.75 for d4, and 50, 50 for the reserve. */
  readonly from: Point;
}

export interface Fall extends Point {
  readonly height: number;
  readonly seconds: number;
  /** The names of the squares that its footprint overlaps, south before north and west before east. */
  readonly squares: string[];
}

export const WINDS: readonly Wind[] = SPEEDS.flatMap((speed) =>
  DIRECTIONS.map((direction) => ({ speed, direction })),
);

const HEADINGS: Record<Direction, Point> = {
  north: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: -1, y: 0 },
};

export const PAWN = wholeNumberRule('A pawn', 1, PAWN_COUNT);
export const SPEED = numberRule("The wind's speed is 0.1, 0.5 or 1", (speed) =>
  SPEEDS.some((allowed) => allowed === speed),
);
export const DIRECTIONS_ALLOWED = 'The wind blows towards north, east, south or west';

export const heightOf = (pawn: number): number => pawn * (pawn - 1);
export const fallSecondsOf = (pawn: number): number => Math.sqrt((2 * heightOf(pawn)) / GRAVITY);

/** Where a pawn is, this long after it was let go. */
export function positionAfter({ from, speed, direction }: Drop, seconds: number): Point {
  const { x, y } = HEADINGS[direction];
  return { x: from.x + x * speed * seconds, y: from.y + y * speed * seconds };
}

export function heightAfter(pawn: number, seconds: number): number {
  return Math.max(0, heightOf(pawn) - (GRAVITY * seconds * seconds) / 2);
}

const isOverBoard = ({ x, y }: Point): boolean =>
  x >= 0 && x <= BOARD_METRES && y >= 0 && y <= BOARD_METRES;

/** The files or ranks under a footprint, each with the share of its width that lies there. */
function linesUnder(centre: number): { line: number; share: number }[] {
  const edge = centre / SQUARE_METRES - 0.5;
  const first = Math.floor(edge);
  return [
    { line: first, share: 1 - (edge - first) },
    { line: first + 1, share: edge - first },
  ].filter(({ line, share }) => share > 0 && line >= 0 && line < BOARD_SIDE);
}

/** The squares under a pawn that lands here, the most overlapped first. None if it is blown away. */
export function footprintAt(centre: Point): number[] {
  if (!isOverBoard(centre)) return [];
  const files = linesUnder(centre.x);
  return linesUnder(centre.y)
    .flatMap((rank) =>
      files.map((file) => ({
        square: rank.line * BOARD_SIDE + file.line,
        share: rank.share * file.share,
      })),
    )
    .sort((a, b) => b.share - a.share || a.square - b.square)
    .map(({ square }) => square);
}

/** Lets a pawn fall in a wind. Throws a RangeError for a pawn, point or wind that the game lacks. */
export function pawnFall(drop: Drop): Fall {
  const { pawn, from, speed, direction } = drop;
  PAWN.check(pawn);
  SPEED.check(speed);
  if (!DIRECTIONS.includes(direction)) throw refusal(DIRECTIONS_ALLOWED, direction);
  if (!Number.isFinite(from.x + from.y) || !isOverBoard(from)) {
    throw refusal(`A pawn falls from x and y of 0 to ${BOARD_METRES} m`, `${from.x}, ${from.y}`);
  }
  const seconds = fallSecondsOf(pawn);
  const landing = positionAfter(drop, seconds);
  const squares = footprintAt(landing).sort((a, b) => a - b);
  return { height: heightOf(pawn), seconds, ...landing, squares: squares.map(squareName) };
}
