import type { Position } from '../tiles/schema.ts';
import type { Terrain } from './effort.ts';

export const MUD_STEPS = 3;

/** What lies on a cell. A key opens the gates of its lock, from 0 to 2, and is never used up. */
export type Feature =
  { readonly kind: 'key' | 'gate'; readonly lock: number } | { readonly kind: 'mud' };

/** What a learning maze writes in its cells and on its ways out. */
export interface Lesson {
  readonly title?: string;
  readonly instruction?: string;
  /** One text for each cell. */
  readonly labels?: readonly string[];
  /** Where the labels are no questions: what asks for the next one at each cell, as "4, 6, …" does. */
  readonly questions?: readonly string[];
  /** With these, a way that has none is shut. */
  readonly answers?: readonly { from: number; to: number; text: string }[];
  /** The steps that are wrong. Trying one counts as a step, and leaves the pawn where it is. */
  readonly slips?: readonly (readonly [from: number, to: number])[];
}

/** All that play needs of a maze of cells, whoever made it and however it is drawn. */
export interface FloorPlan extends Terrain, Lesson {
  readonly tiling: string;
  /** Its cells lie between (0, 0) and here, about 1 apart. A cell has at most eight passages. */
  readonly width: number;
  readonly height: number;
  /** For each cell under a bridge, that bridge. */
  readonly crossings: ReadonlyMap<number, number>;
  /** How many rings go round the centre, if it is made of rings. */
  readonly rings?: number;
  /** By cell. */
  readonly features?: ReadonlyMap<number, Feature>;
  /** Whether only what the lantern has lit is seen. */
  readonly isDark?: boolean;
}

type Extent = Pick<FloorPlan, 'width' | 'height'>;

export const middleOfRings = ({ width, height }: Extent): Position => ({
  x: width / 2,
  y: height / 2,
});

/** Counted from 0 at the centre. */
export function ringAt(extent: Extent, { x, y }: Position): number {
  const middle = middleOfRings(extent);
  return Math.floor(Math.hypot(x - middle.x, y - middle.y));
}

/** Pairs each cell that is under a bridge with the other cell at its point. */
export function crossingsAmong(
  { x, y }: Pick<Terrain, 'x' | 'y'>,
  lowerCells: readonly number[],
): Map<number, number> {
  const pointOf = (cell: number): string => `${x[cell]},${y[cell]}`;
  const under = new Map(lowerCells.map((cell) => [pointOf(cell), cell]));
  const crossings = new Map<number, number>();
  for (let cell = 0; cell < x.length && crossings.size < under.size; cell++) {
    const lower = under.get(pointOf(cell));
    if (lower !== undefined && lower !== cell) crossings.set(lower, cell);
  }
  return crossings;
}
