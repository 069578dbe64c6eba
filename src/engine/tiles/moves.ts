import { canEnter, tileAt, type Grid, type Position, type Schema } from './schema.ts';
import { DOOR } from './tiles.ts';

export const MOVES = ['U', 'D', 'L', 'R'] as const;
export type Move = (typeof MOVES)[number];

export const OFFSETS: Readonly<Record<Move, Position>> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

export const OPPOSITES: Readonly<Record<Move, Move>> = { U: 'D', D: 'U', L: 'R', R: 'L' };

export function isMove(text: string): text is Move {
  return Object.hasOwn(OFFSETS, text);
}

export function neighbour({ x, y }: Position, move: Move): Position {
  return { x: x + OFFSETS[move].x, y: y + OFFSETS[move].y };
}

export function canMove(grid: Grid, from: Position, move: Move): boolean {
  return canEnter(grid, neighbour(from, move));
}

export function isDoor(grid: Grid, position: Position): boolean {
  return tileAt(grid, position) === DOOR;
}

/** Every position on the way, the first one included. Walls are not looked at. */
export function trailOf(from: Position, moves: string): Position[] {
  const trail = [from];
  for (const move of moves) if (isMove(move)) trail.push(neighbour(trail[trail.length - 1], move));
  return trail;
}

export interface RouteFault {
  readonly reason: 'unknown_move' | 'through_wall' | 'past_door' | 'short_of_door';
  /** Counted from 0. For a route that stops short it is the index of the missing move. */
  readonly index: number;
  /** Where the pawn stood before that move. */
  readonly at: Position;
}

/** The first thing wrong with a route, or nothing when it leads from the start into a door. */
export function checkRoute(schema: Schema, moves: string): RouteFault | undefined {
  let at = schema.start;
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (!isMove(move)) return { reason: 'unknown_move', index, at };
    if (isDoor(schema, at)) return { reason: 'past_door', index, at };
    if (!canMove(schema, at, move)) return { reason: 'through_wall', index, at };
    at = neighbour(at, move);
  }
  return isDoor(schema, at) ? undefined : { reason: 'short_of_door', index: moves.length, at };
}
