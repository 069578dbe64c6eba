import type { Position } from '../tiles/schema.ts';
import { centreOf } from '../play/graph.ts';
import { middleOfRings, ringAt, type FloorPlan } from '../play/floor-plan.ts';
import type { Path } from './paths.ts';
import { shifted, traced, type Tracer } from './tracer.ts';

export const RIBBON_HALF_WIDTH = 0.37;
/** How far from the middle of a bridge a line stops that goes under it. */
const CLEARANCE = RIBBON_HALF_WIDTH + 0.24;

const towards = (from: Position, to: Position, share: number): Position =>
  shifted(from, { x: to.x - from.x, y: to.y - from.y }, share);

/** A line through cells, which curves with the rings and is broken under a bridge. */
export function routePath(plan: FloorPlan, cells: readonly number[]): Path {
  const isOnRings = plan.rings !== undefined;
  return traced((tracer) => (isOnRings ? traceOnRings : traceStraight)(tracer, plan, cells));
}

function traceStraight(tracer: Tracer, plan: FloorPlan, cells: readonly number[]): void {
  for (let index = 1; index < cells.length; index++) {
    const [from, to] = [cells[index - 1], cells[index]];
    const [here, there] = [centreOf(plan, from), centreOf(plan, to)];
    tracer.from(plan.crossings.has(from) ? towards(here, there, CLEARANCE) : here);
    tracer.to(plan.crossings.has(to) ? towards(there, here, CLEARANCE) : there);
  }
}

/**
 * Round a ring, and straight in or out. A wide cell's way out is beside its centre, so the line
 * turns there: to go by the centre would mean doubling back.
 */
function traceOnRings(tracer: Tracer, plan: FloorPlan, cells: readonly number[]): void {
  const middle = middleOfRings(plan);
  const rings = cells.map((cell) => ringAt(plan, centreOf(plan, cell)));
  const stops = cells.flatMap((cell, index) => {
    const ring = rings[index];
    const waysOut = [index - 1, index + 1]
      .filter((other) => ring > 0 && rings[other] > ring)
      .map((other) => towards(middle, centreOf(plan, cells[other]), (ring + 0.5) / (ring + 1.5)));
    const points = waysOut.length > 0 ? waysOut : [centreOf(plan, cell)];
    if (index === 0) points.unshift(centreOf(plan, cell));
    if (index === cells.length - 1) points.push(centreOf(plan, cell));
    return points.map((point) => ({ ...point, ring }));
  });
  for (let index = 1; index < stops.length; index++) {
    const [from, to] = [stops[index - 1], stops[index]];
    const turn = (from.x - middle.x) * (to.y - middle.y) - (from.y - middle.y) * (to.x - middle.x);
    tracer.from(from).to(to, from.ring === to.ring ? Math.sign(turn) * (to.ring + 0.5) : 0);
  }
}
