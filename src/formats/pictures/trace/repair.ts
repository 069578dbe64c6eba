import type { Position } from '#engine/tiles/schema.ts';

/** A line that the user drew, in pixels of the picture, to close a leak or to open a gap. */
export interface Repair {
  readonly kind: 'wall' | 'gap';
  readonly points: readonly Position[];
}

/** In corridors. */
export const REPAIR_WIDTHS = { wall: 0.2, gap: 0.7 };
