import { hexagon } from './hexagon.ts';
import type { TilingRule } from './lattice.ts';
import { polar } from './polar.ts';
import { square } from './square.ts';
import { triangle } from './triangle.ts';

export const TILING_TABLE = { square, hexagon, triangle, polar } satisfies Record<
  string,
  TilingRule
>;

export type Tiling = keyof typeof TILING_TABLE;
export const TILINGS = Object.keys(TILING_TABLE) as readonly Tiling[];
