import type { Cells } from '../play/graph.ts';
import type { Outline, Placing } from './shapes/outline.ts';

/** Marks a slot that is used only to join the parts of a mask. */
export const JOINT = 2;

/** A shape or a mask: what picks a maze's cells from a lattice. It has units of its own. */
export interface Stencil {
  readonly width: number;
  readonly height: number;
  readonly area: number;
  /** Any smaller, and it is lost. */
  readonly leastScale: number;
  /** For when no size is asked for. */
  readonly usualScale: number;
  /** `used` is 1 or `JOINT` for each slot that becomes a cell, and these are connected. */
  readonly cut: (slots: Cells, placing: Placing) => { used: Uint8Array; outline?: Outline };
}
