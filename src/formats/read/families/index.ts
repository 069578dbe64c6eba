import type { HeaderFamily, PictureFamily, RowFamily } from '../family.ts';
import { aMazeIng } from './a-maze-ing.ts';
import { arcade, pacman, stanford } from './alphabets.ts';
import { array } from './array.ts';
import { block } from './block.ts';
import { json } from './json.ts';
import { legend, soLong } from './legend.ts';
import { lineDrawing } from './line-drawing.ts';
import { link } from './link.ts';
import { movingAi } from './moving-ai.ts';
import { numbers } from './numbers.ts';
import { picture } from './picture.ts';
import { pyamaze } from './pyamaze.ts';
import { svg } from './svg.ts';
import { tiled } from './tiled.ts';

/** Those with a header are tried first, then those drawn in rows, each in this order. */
export const FAMILIES = {
  picture,
  link,
  svg,
  tiled,
  json,
  array,
  pyamaze,
  legend,
  movingai: movingAi,
  amazeing: aMazeIng,
  solong: soLong,
  arcade,
  pacman,
  block,
  numbers,
  lines: lineDrawing,
  stanford,
} satisfies Record<string, HeaderFamily | RowFamily | PictureFamily>;

export type Family = keyof typeof FAMILIES;

export const FAMILY_NAMES = Object.keys(FAMILIES) as Family[];
