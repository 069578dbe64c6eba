import { sideCount, type Graph } from '../graph.ts';
import { partsOf } from '../masks/bridges.ts';
import type { Stencil } from '../stencil.ts';
import { insideTest, traceOutline, type Knot } from './outline.ts';

/** In cells. */
const AREA = { least: 20, usual: 320 };

/** The cells are those that lie wholly inside the outline, and the outermost are drawn out to it. */
export function shapeStencil(knots: readonly Knot[]): Stencil {
  const points = traceOutline(knots, { x: 0, y: 0, scale: 1 });
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  // The shoelace formula.
  const area = xs.slice(1).reduce((sum, x, at) => sum + xs[at] * ys[at + 1] - x * ys[at], 0) / 2;
  return {
    width: Math.max(...xs) - left,
    height: Math.max(...ys) - top,
    area,
    leastScale: Math.sqrt(AREA.least / area),
    usualScale: Math.sqrt(AREA.usual / area),
    cut(lattice, slots, { x, y, scale }) {
      const outline = traceOutline(knots, { x: x - left * scale, y: y - top * scale, scale });
      const isInside = insideTest(outline);
      const used = new Uint8Array(slots.count);
      for (let slot = 0; slot < slots.count; slot++) {
        let fits = isInside({ x: slots.x[slot], y: slots.y[slot] });
        for (let nth = 0; fits && nth < sideCount(slots, slot); nth++) {
          fits = isInside(lattice.corner(slot, nth));
        }
        used[slot] = Number(fits);
      }
      return { used: largestPart(slots, used), outline };
    },
  };
}

function largestPart(slots: Graph, used: Uint8Array): Uint8Array {
  const parts = partsOf(slots, used);
  const sizes = new Int32Array(slots.count);
  let largest = 0;
  for (let slot = 0; slot < slots.count; slot++) {
    const part = parts.leaderOf(slot);
    sizes[part] += used[slot];
    if (sizes[part] > sizes[largest]) largest = part;
  }
  return used.map((isUsed, slot) => isUsed && Number(parts.leaderOf(slot) === largest));
}
