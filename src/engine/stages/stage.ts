import type { Feature } from '../play/floor-plan.ts';
import type { Maze } from '../cells/maze.ts';
import type { World } from './worlds.ts';

/** A maze with what its world adds. */
export interface StageMaze {
  readonly maze: Maze;
  /** By cell. */
  readonly features: ReadonlyMap<number, Feature>;
  /** Whether only what the lantern has lit is seen. */
  readonly isDark: boolean;
}

export interface Stage extends StageMaze {
  readonly world: World;
  /** From 1. */
  readonly number: number;
  /** The steps that earn three stars: those of the best route, or in the dark those of the explorer. */
  readonly par: number;
}
