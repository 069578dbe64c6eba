import type { Position } from '#engine/tiles/schema.ts';
import { OUTSIDE, type Cells, type Graph } from '#engine/play/graph.ts';
import { partsOf } from '../masks/bridges.ts';
import type { Stencil } from '../stencil.ts';
import { distance, insideTest, pointsAlong, traceOutline } from './outline.ts';
import type { Knot, Outline } from './outline.ts';

/** In cells. */
const AREA = { least: 20, usual: 320 };
/** How near the outline may come to a cell's centre, and to the middle of a passage. */
const CLEARANCE = { centre: 0.34, passage: 0.27 };
const WALKING_STEP = 0.15;

/** The cells are those with room inside the outline, and the outermost are drawn to fit it. */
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
    cut(slots, { x, y, scale }) {
      const outline = traceOutline(knots, { x: x - left * scale, y: y - top * scale, scale });
      const isInside = insideTest(outline);
      const used = new Uint8Array(slots.count);
      for (let slot = 0; slot < slots.count; slot++) {
        used[slot] = Number(isInside({ x: slots.x[slot], y: slots.y[slot] }));
      }
      dropCramped(slots, used, outline);
      return { used: largestPart(slots, used), outline };
    },
  };
}

/** Walks round the outline, and drops each cell that it would cramp or cut off from a neighbour. */
function dropCramped(slots: Cells, used: Uint8Array, outline: Outline): void {
  const { firstSide, across, x, y } = slots;
  let slot = 0;
  const visits = pointsAlong(outline, WALKING_STEP).map((point) => {
    slot = nearestSlot(slots, slot, point);
    if (distance(point, { x: x[slot], y: y[slot] }) < CLEARANCE.centre) used[slot] = 0;
    return { point, slot };
  });
  for (const { point, slot } of visits) {
    for (let side = firstSide[slot]; used[slot] && side < firstSide[slot + 1]; side++) {
      const next = across[side];
      if (next === OUTSIDE || !used[next]) continue;
      const middle = { x: (x[slot] + x[next]) / 2, y: (y[slot] + y[next]) / 2 };
      if (distance(point, middle) < CLEARANCE.passage) used[slot] = 0;
    }
  }
}

/** A greedy walk from any slot, which is short when that slot is near. */
function nearestSlot(slots: Cells, from: number, point: Position): number {
  const { firstSide, across, x, y } = slots;
  const away = (slot: number): number => distance(point, { x: x[slot], y: y[slot] });
  let nearest = from;
  for (let slot = OUTSIDE; slot !== nearest;) {
    slot = nearest;
    for (let side = firstSide[slot]; side < firstSide[slot + 1]; side++) {
      if (across[side] !== OUTSIDE && away(across[side]) < away(nearest)) nearest = across[side];
    }
  }
  return nearest;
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
