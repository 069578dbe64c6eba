import type { Maze } from '../cells/maze.ts';
import type { World } from './worlds.ts';

/** A key opens the gates of its shape, and is never used up. A lock is an index in this list. */
export const LOCK_SHAPES = ['Round', 'Square', 'Triangle'] as const;

export const MUD_STEPS = 3;

/** What lies on a cell. */
export type Feature =
  { readonly kind: 'key' | 'gate'; readonly lock: number } | { readonly kind: 'mud' };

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
