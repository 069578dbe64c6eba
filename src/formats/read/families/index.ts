import type { HeaderFamily, RowFamily } from '../family.ts';
import { arcade } from './arcade.ts';
import { block } from './block.ts';
import { json } from './json.ts';
import { lineDrawing } from './line-drawing.ts';
import { movingAi } from './moving-ai.ts';
import { numbers } from './numbers.ts';
import { pacman } from './pacman.ts';

/** Those with a header are tried first, then those drawn in rows, each in this order. */
export const FAMILIES = {
  json,
  movingai: movingAi,
  arcade,
  pacman,
  block,
  numbers,
  lines: lineDrawing,
} satisfies Record<string, HeaderFamily | RowFamily>;

export type Family = keyof typeof FAMILIES;

export const FAMILY_NAMES = Object.keys(FAMILIES) as Family[];
