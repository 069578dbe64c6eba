import { trailOf } from '../../engine/labyrinth/moves.ts';
import type { Position } from '../../engine/labyrinth/schema.ts';

/** `trailOf` for moves that change at their end: a step on a long trail does not retrace it. */
export class Footprints {
  private moves = '';
  private trail: Position[] = [];

  follow(start: Position, moves: string): Position[] {
    const shared = moves.length < this.moves.length ? moves : this.moves;
    const isSameWalk =
      this.trail[0] === start && moves.startsWith(shared) && this.moves.startsWith(shared);
    this.trail = isSameWalk
      ? this.trail
          .slice(0, shared.length)
          .concat(trailOf(this.trail[shared.length], moves.slice(shared.length)))
      : trailOf(start, moves);
    this.moves = moves;
    return this.trail;
  }
}
