/** What the gallery offers, and what choosing from it does to the options. */
import type { Tiling } from '#engine/cells/tilings/index.ts';
import { FIRST_LEVEL, type Fields } from './fields.ts';

export type Look = Tiling | 'weave' | 'tiles';

export const LOOKS: Readonly<Record<Look, string>> = {
  square: 'Squares',
  hexagon: 'Hexagons',
  triangle: 'Triangles',
  polar: 'Rings',
  weave: 'Bridges',
  tiles: 'Tiles',
};

const USUAL_WEAVE = 70;

export function lookOf({ tiling = 'tiles', weave }: Fields): string {
  return tiling === 'square' && Number(weave) > 0 ? 'weave' : tiling;
}

/** Rings are not measured as the others are, so to or from them a size gives way to `level`. */
export function changesForLook(
  look: Exclude<Look, 'tiles'>,
  fields: Fields,
  level = FIRST_LEVEL,
): Fields {
  const tiling = look === 'weave' ? 'square' : look;
  const losesSize = !fields.level && (tiling === 'polar') !== (fields.tiling === 'polar');
  return { tiling, weave: String(look === 'weave' ? USUAL_WEAVE : 0), ...(losesSize && { level }) };
}
