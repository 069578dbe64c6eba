/** A shape's smooth edge. Only + - * / and the square root are used, as every runtime agrees on them. */
import type { Position } from '#engine/tiles/schema.ts';

/**
 * A point of a clockwise outline, and how the edge that ends there bows: 1 is half a circle
 * outwards, 0.41 a quarter, and less than 0 is inwards. CAD formats call this the bulge.
 */
export type Knot = readonly [x: number, y: number, bulge?: number];

/** Where a shape or a mask lies on a lattice: its top left corner, and how many times it is enlarged. */
export interface Placing extends Position {
  readonly scale: number;
}

export interface OutlinePoint extends Position {
  /** How far along the outline it lies. */
  readonly along: number;
  /** That of the arc that ends here, as `Pen` takes it, or 0. */
  readonly radius: number;
}

/** Points so close that chords may stand for the arcs between them. The last is the first again. */
export type Outline = readonly OutlinePoint[];

/** How far a chord may stray from its arc. */
const TOLERANCE = 0.02;
const SCANLINES_PER_UNIT = 16;

export function distance(one: Position, other: Position): number {
  return Math.sqrt((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y));
}

export function traceOutline(knots: readonly Knot[], { x, y, scale }: Placing): Outline {
  const place = (knot: Knot): Position => ({ x: x + knot[0] * scale, y: y + knot[1] * scale });
  const points = [{ ...place(knots[knots.length - 1]), along: 0, radius: 0 }];
  function bowTo(to: Position, bulge: number): void {
    const from = points[points.length - 1];
    const chord = distance(from, to);
    if (Math.abs(bulge * chord) / 2 <= TOLERANCE) {
      const radius = bulge && (chord * (1 + bulge * bulge)) / (4 * bulge);
      points.push({ x: to.x, y: to.y, along: from.along + chord, radius });
      return;
    }
    const half = bulge / (1 + Math.sqrt(1 + bulge * bulge));
    const crest = {
      x: (from.x + to.x + (to.y - from.y) * bulge) / 2,
      y: (from.y + to.y - (to.x - from.x) * bulge) / 2,
    };
    bowTo(crest, half);
    bowTo(to, half);
  }
  for (const knot of knots) bowTo(place(knot), knot[2] ?? 0);
  return points;
}

export const lengthOf = (outline: Outline): number => outline[outline.length - 1].along;

/** How far it is clockwise from one distance along the outline to another. */
export function stretchBetween(outline: Outline, from: number, to: number): number {
  const length = lengthOf(outline);
  return (((to - from) % length) + length) % length;
}

function between(from: OutlinePoint, to: OutlinePoint, share: number): OutlinePoint {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    along: from.along + (to.along - from.along) * share,
    radius: to.radius,
  };
}

export function pointAlong(outline: Outline, far: number): OutlinePoint {
  const along = stretchBetween(outline, 0, far);
  const next = outline.findIndex((point) => point.along > along);
  const [from, to] = [outline[next - 1], outline[next]];
  return between(from, to, (along - from.along) / (to.along - from.along));
}

/** Every point of the outline, and enough between them that none is more than a step from the next. */
export function pointsAlong(outline: Outline, step: number): Position[] {
  const points: Position[] = [];
  for (let index = 1; index < outline.length; index++) {
    const [from, to] = [outline[index - 1], outline[index]];
    const parts = Math.ceil((to.along - from.along) / step);
    for (let part = 0; part < parts; part++) points.push(between(from, to, part / parts));
  }
  return points;
}

export function nearestPoint(
  outline: Outline,
  { x, y }: Position,
  willDo: (point: Position) => boolean = () => true,
): OutlinePoint {
  let nearest = outline[0];
  let least = Infinity;
  for (let index = 1; index < outline.length; index++) {
    const from = outline[index - 1];
    const dx = outline[index].x - from.x;
    const dy = outline[index].y - from.y;
    const reach = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy);
    const share = Math.min(1, Math.max(0, reach));
    const offX = from.x + dx * share - x;
    const offY = from.y + dy * share - y;
    if (offX * offX + offY * offY >= least) continue;
    const point = between(from, outline[index], share);
    if (willDo(point)) [nearest, least] = [point, offX * offX + offY * offY];
  }
  return nearest;
}

/** A test of whether a point lies inside, by the even-odd rule on the nearest scanline. */
export function insideTest(outline: Outline): (point: Position) => boolean {
  const crossings = new Map<number, number[]>();
  for (let index = 1; index < outline.length; index++) {
    const [from, to] = [outline[index - 1], outline[index]];
    const first = Math.ceil(Math.min(from.y, to.y) * SCANLINES_PER_UNIT);
    for (let line = first; line < Math.max(from.y, to.y) * SCANLINES_PER_UNIT; line++) {
      const { x } = between(from, to, (line / SCANLINES_PER_UNIT - from.y) / (to.y - from.y));
      crossings.set(line, [...(crossings.get(line) ?? []), x]);
    }
  }
  return ({ x, y }) => {
    let isInside = false;
    for (const crossing of crossings.get(Math.round(y * SCANLINES_PER_UNIT)) ?? []) {
      if (crossing < x) isInside = !isInside;
    }
    return isInside;
  };
}
