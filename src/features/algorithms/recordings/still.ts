/** One moment of an algorithm's work on a maze. */
export interface Still {
  /** For each side of each cell, 1 if it has no wall. */
  readonly open: Uint8Array;
  /** For each cell. One with none is plain floor. */
  readonly tints: readonly (Tint | undefined)[];
  /** The cell that is being worked on. */
  readonly head?: number;
  readonly route?: readonly number[];
  /** The steps by which a search came to the cells that it has visited. */
  readonly branches?: readonly (readonly [from: number, to: number])[];
}

export const PIECE_TINTS = ['rose', 'lime', 'sky', 'plum', 'mint', 'clay', 'iris'] as const;

export type Tint =
  'rock' | 'frontier' | 'visited' | 'fromDoor' | 'filled' | (typeof PIECE_TINTS)[number];
