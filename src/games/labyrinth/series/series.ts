import type { Puzzle } from '#engine/play/puzzle.ts';
import type { Ghost } from '../race/walk-code.ts';
import type { Referee } from '../referees/referee.ts';

/** A way to play: which mazes, in what order, and by what rules. It is worked out from a game's state. */
export interface Series {
  readonly referee: Referee;
  /** The heading of the first gauge. */
  readonly label: string;
  /** Absent for a single maze, which has no levels. */
  readonly lastLevel?: number;
  /** Whether undo, a hint and the solution are offered. */
  readonly hasHelp: boolean;
  /** Whether a level can be tried again for a better score. No best route is shown meanwhile. */
  readonly hasMoreTries?: boolean;
  /** Whether one clock runs through all its levels and every pause, as in Sprint. */
  readonly isNonstop?: boolean;
  /** The maze of a level, where the game does not hold it. Asked twice, it gives the same object. */
  readonly puzzleAt?: (level: number) => Puzzle;
  /** A walk that is raced, on the same mazes. No best route is shown meanwhile. */
  readonly ghost?: Ghost;
  /** Called each time the game is saved between levels. */
  readonly log?: () => void;
}
