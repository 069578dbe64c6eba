import type { Puzzle } from '#engine/play/puzzle.ts';
import type { SizeLimits } from '#engine/size-limits.ts';
import { InputError } from '#engine/typed-text.ts';

/** Names one maze for good: its link from the `?` or `#` on, such as `?level=4&seed=abc`. */
export type Recipe = string;

/** Its message is shown after a sentence about the link, and calls the link "it". */
export class LinkError extends InputError {}

export interface Order {
  readonly limits: SizeLimits;
  /** For a link that has none. */
  readonly seed: string;
  /** How many notches harder to make it, or easier below 0. A maze that can't change ignores it. */
  readonly shift: number;
}

export interface Made {
  readonly recipe: Recipe;
  readonly puzzle: Puzzle;
  /** Absent where no seed plays a part. */
  readonly seed?: string;
}

/** Makes the maze of a link's parameters. Throws an `InputError` that names what is wrong. */
export type Make = (params: URLSearchParams, order: Order) => Made;

export const within = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));
