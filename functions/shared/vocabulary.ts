/** The words and limits that the contracts, the services and the tables share. */

/** `daily` is the day's ten levels, and `today` the day's one maze, which pages call the Daily. */
export const MODES = ['tournament', 'daily', 'today'] as const;
export type Mode = (typeof MODES)[number];

export const BOARDS = ['all', 'week', 'daily', 'today'] as const;
export type Board = (typeof BOARDS)[number];

export const DIVISIONS = ['people', 'bots'] as const;
export type Division = (typeof DIVISIONS)[number];

export const RUN_STATES = ['between-levels', 'playing', 'finished', 'recorded'] as const;
export type RunState = (typeof RUN_STATES)[number];

export interface BoardRank {
  board: Board;
  rank: number;
  total: number;
}

export const MAX_MOVES = 12_000;
export { MAX_NAME_BYTES, MAX_NAME_LENGTH } from '#formats/names.ts';

export const MAX_FILE_KIB = 256;
/** Each door is an object in the answer, and a request has only 10 ms. */
export const MAX_FILE_DOORS = 5000;
/** A small file of short rows under a long one is padded to far more tiles than it has bytes. */
export const MAX_FILE_TILES = 524_288;
/** A PNG is counted by its header, before it is decoded. */
export const MAX_FILE_PIXELS = 1_000_000;

export const PLAYER_KEY_LENGTHS = { min: 16, max: 64 };
export const TOKEN_LENGTHS = { min: 32, max: 64 };

/** A secret has to fit in an Authorization header, which rules out spaces and all but ASCII. */
export function secretPattern({ min, max }: { min: number; max: number }): RegExp {
  return new RegExp(`^[!-~]{${min},${max}}$`);
}

/** The most that the Worker does itself, in the units of `#engine/work.ts`: half of its 10 ms. */
export const WORKER_BUDGET = 5000;
