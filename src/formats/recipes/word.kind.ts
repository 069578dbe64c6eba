/** A maze that spells a word, as the workshop's address names it: `?tiling=square&word=Ana`. */
import { generateNearLevel } from '#engine/cells/generate.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';
import { textMask } from '../masks/text.ts';
import { madeOf } from './cells.kind.ts';
import type { Make } from './kind.ts';

export const make: Make = (params, order) => {
  const mask = encodeMask(textMask(params.get('word') ?? ''));
  const options = mazeOptionsFromQuery(params, { seed: order.seed });
  return madeOf(generateNearLevel({ ...options, mask }, order.limits), order);
};
