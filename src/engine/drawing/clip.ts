import type { Box } from './drawing.ts';
import { linePath, type Path } from './paths.ts';
import type { Position } from '../tiles/schema.ts';

const LONGEST_STEP = 2;

function distanceOutside(box: Box, { x, y }: Position): number {
  return Math.max(box.x - x, box.y - y, x - box.x - box.width, y - box.y - box.height);
}

/** SVG path data of a walk, as far as it lies in the box. */
export function pathIn(box: Box, walk: readonly Position[]): string {
  const outside = (point: Position): number => distanceOutside(box, point);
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

/** The strokes of a line that come near the box. */
export function clipped(box: Box, path: Path): Path {
  return (pen) => {
    let [x, y, isPenDown] = [0, 0, false];
    const stroke = (dx: number, dy: number, draw: () => void): void => {
      // No arc strays further from its start than its own length.
      const isNear = distanceOutside(box, { x, y }) <= 2 * Math.hypot(dx, dy);
      if (isNear && !isPenDown) pen.moveTo(x, y);
      if (isNear) draw();
      [x, y, isPenDown] = [x + dx, y + dy, isNear];
    };
    path({
      moveTo: (toX, toY) => void ([x, y, isPenDown] = [toX, toY, false]),
      lineBy: (dx, dy) => stroke(dx, dy, () => pen.lineBy(dx, dy)),
      arcBy: (dx, dy, radius) => stroke(dx, dy, () => pen.arcBy(dx, dy, radius)),
      close: () => undefined,
    });
  };
}
