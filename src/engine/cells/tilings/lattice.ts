import type { Position } from '#engine/tiles/schema.ts';
import type { Cells } from '#engine/play/graph.ts';

/** In cells. A tiling reads either the columns and rows, or the rings. */
export interface MazeSize {
  readonly columns: number;
  readonly rows: number;
  readonly rings: number;
}

export const DEFAULT_SIZE: MazeSize = { columns: 15, rows: 15, rings: 8 };
export const LEAST_SIDE = 2;

/**
 * A tiling at one size, before a shape takes some of its slots as cells. It lies between (0, 0)
 * and (width, height), and neighbours are about 1 apart. Shapes and effort depend on its points,
 * so they are worked out with + - * / and the square root, on which every runtime agrees.
 */
export interface Lattice {
  readonly count: number;
  readonly width: number;
  readonly height: number;
  /** Every slot as a cell. Nothing large is made before this is called. */
  readonly cells: () => Cells;
  /** Where the slot's nth side begins. */
  readonly corner: (slot: number, nth: number) => Position;
  /** The radius of a side that is an arc, as `Pen` takes it, or 0. */
  readonly radius?: (slot: number, nth: number) => number;
  /** How many times a picture can be enlarged and still fit, if the corners are not all there. */
  readonly fit?: (width: number, height: number) => number;
}

export interface TilingRule {
  readonly measures: readonly (keyof MazeSize)[];
  /** The least size that holds a picture. */
  readonly sizeFor: (width: number, height: number) => Partial<MazeSize>;
  readonly lattice: (size: MazeSize) => Lattice;
  readonly canWeave?: boolean;
  /** It is a disc, whose first cell is its centre. */
  readonly isRound?: boolean;
}

/** Rounds up to a side, but not for an error in the last digits. */
export const wholeSide = (cells: number): number => Math.max(LEAST_SIDE, Math.ceil(cells - 1e-6));
