import type { Box } from '../../engine/drawing/drawing.ts';
import { linePath } from '../../engine/drawing/paths.ts';
import type { Position } from '../../engine/labyrinth/schema.ts';

const LONGEST_STEP = 2;

/** SVG path data of a walk, as far as it lies in the box. */
export function pathIn(box: Box, walk: readonly Position[]): string {
  const outside = ({ x, y }: Position): number =>
    Math.max(box.x - x, box.y - y, x - box.x - box.width, y - box.y - box.height);
  let path = '';
  for (let first = 0; first < walk.length;) {
    let end = first;
    while (end < walk.length && outside(walk[end]) <= 0) end++;
    path += linePath(walk.slice(first, end));
    if (end === walk.length) break;
    // A walk that is far outside takes many steps to come back.
    first = end + Math.ceil(outside(walk[end]) / LONGEST_STEP);
  }
  return path;
}
