/** The word or picture that stands outside a gap, and a place for it that is clear of the walls. */
import type { Box, Size } from '#engine/drawing/drawing.ts';
import type { Path } from '#engine/drawing/paths.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { setText, textWidth } from './font.ts';
import { boxAround } from './layout.ts';
import { PICTURE_VIEW } from './pictures/brush.ts';
import type { Item, Shape } from './sheet.ts';

export interface Badge extends Size {
  readonly drawIn: (box: Box) => Item;
}

/** In points: the room that a badge keeps round it, and the steps in which it backs away. */
const CLEARANCE = 2;
const RETREATS = [0, 4, 8, 14, 22, 32, 44];

export function wordBadge(word: string, size: number, colour: string): Badge {
  return {
    width: textWidth(word, size),
    height: 0.9 * size,
    drawIn: ({ x, y }) => setText(word, x, y + 0.77 * size, { size, colour }),
  };
}

export function pictureBadge(shapes: readonly Shape[], side: number): Badge {
  return {
    width: side,
    height: side,
    drawIn: (box) => ({ kind: 'figure', shapes, view: PICTURE_VIEW, box }),
  };
}

/** The nearest place beyond `from` that is free. A gap in a narrow bay may have none. */
export function placeBeyond(
  from: Position,
  facing: Position,
  badge: Size,
  isTaken: (box: Box) => boolean,
): Box | undefined {
  const [width, height] = [badge.width + 2 * CLEARANCE, badge.height + 2 * CLEARANCE];
  const toEdge = Math.min(width / Math.abs(facing.x), height / Math.abs(facing.y)) / 2;
  const centre = RETREATS.map((retreat) => ({
    x: from.x + facing.x * (toEdge + retreat),
    y: from.y + facing.y * (toEdge + retreat),
  })).find(({ x, y }) => !isTaken(boxAround(x, y, { width, height })));
  return centre && boxAround(centre.x, centre.y, badge);
}

/** Points along a path, at most `spacing` apart. The arcs of a maze are short, so chords will do. */
export function pointsOn(path: Path, spacing: number): Position[] {
  const points: Position[] = [];
  function lineBy(dx: number, dy: number): void {
    const { x, y } = points[points.length - 1];
    const parts = Math.ceil(Math.hypot(dx, dy) / spacing);
    for (let part = 1; part <= parts; part++) {
      points.push({ x: x + (dx * part) / parts, y: y + (dy * part) / parts });
    }
  }
  path({ moveTo: (x, y) => points.push({ x, y }), lineBy, arcBy: lineBy, close: () => undefined });
  return points;
}
