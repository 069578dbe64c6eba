import { canMove, isDoor, neighbour, OFFSETS, type Move } from '../../engine/labyrinth/moves.ts';
import type { Grid, Position } from '../../engine/labyrinth/schema.ts';
import { isStop } from './stops.ts';

const SWIPE_PIXELS = 22;
/** In tiles. The next cell begins at 1; the margin keeps a shaky finger from costing steps. */
const PULL_TO_LEAVE_CELL = 1.25;
const PULL_FOR_ONE_TILE = 0.7;

/** The two moves that lead towards an offset, the more direct one first. */
function movesTowards(dx: number, dy: number): [Move, Move] {
  const across = dx < 0 ? 'L' : 'R';
  const along = dy < 0 ? 'U' : 'D';
  return Math.abs(dx) >= Math.abs(dy) ? [across, along] : [along, across];
}

/** Reads swipes from a finger's path in pixels. One touch may hold several, round corners. */
export class Swipe {
  private anchor: Position;
  private last?: Move;

  constructor(start: Position) {
    this.anchor = start;
  }

  moveTo(finger: Position): Move | undefined {
    const [dx, dy] = [finger.x - this.anchor.x, finger.y - this.anchor.y];
    if (Math.max(Math.abs(dx), Math.abs(dy)) < SWIPE_PIXELS) return undefined;
    this.anchor = finger;
    const [move] = movesTowards(dx, dy);
    if (move === this.last) return undefined;
    this.last = move;
    return move;
  }
}

/** Pulls the pawn after a finger, in tiles. It only ever closes in, so it solves nothing. */
export class Drag {
  private readonly grid: Grid;
  /** Where the pawn will be once it has made the moves given so far. */
  private at: Position;

  constructor(grid: Grid, pawn: Position) {
    this.grid = grid;
    this.at = pawn;
  }

  moveTo(finger: Position): Move[] {
    const moves: Move[] = [];
    for (let move = this.pull(finger); move; move = this.pull(finger)) {
      do {
        moves.push(move);
        this.at = neighbour(this.at, move);
      } while (!isStop(this.grid, this.at) && canMove(this.grid, this.at, move));
    }
    return moves;
  }

  private pull(finger: Position): Move | undefined {
    const { grid, at } = this;
    if (isDoor(grid, at)) return undefined;
    const [dx, dy] = [finger.x - at.x, finger.y - at.y];
    return movesTowards(dx, dy).find((move) => {
      const next = neighbour(at, move);
      const isOneTile = !isStop(grid, at) || isStop(grid, next) || isDoor(grid, next);
      const pull = dx * OFFSETS[move].x + dy * OFFSETS[move].y;
      return (
        canMove(grid, at, move) && pull >= (isOneTile ? PULL_FOR_ONE_TILE : PULL_TO_LEAVE_CELL)
      );
    });
  }
}
