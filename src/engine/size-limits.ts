/** The largest mazes that are made on request. A side is in tiles. */
export interface SizeLimits {
  readonly maxSide: number;
  readonly maxCells: number;
}

/** For a page, and so for a link or a QR code that plays the maze. */
export const PAGE_LIMITS = { maxSide: 1001, maxCells: 40_000 } as const;
export const API_LIMITS = { maxSide: 201, maxCells: 3600 } as const;
