import { trailOf } from '../../../engine/labyrinth/moves.ts';
import type { Position } from '../../../engine/labyrinth/schema.ts';

/** `trailOf` for moves that change at their end: a step on a long trail does not retrace it. */
export class Footprints {
  private moves = '';
  private trail: Position[] = [];

  follow(start: Position, moves: string): Position[] {
    const isSameStart = this.trail[0] === start;
    if (isSameStart && moves.startsWith(this.moves)) {
      const added = trailOf(this.trail[this.moves.length], moves.slice(this.moves.length));
      this.trail = this.trail.concat(added.slice(1));
    } else if (isSameStart && this.moves.startsWith(moves)) {
      this.trail = this.trail.slice(0, moves.length + 1);
    } else this.trail = trailOf(start, moves);
    this.moves = moves;
    return this.trail;
  }
}
