/** Turns paths into pixels, with no smoothing: a pixel is painted if its centre is covered. */
import type { Layer } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';
import type { Raster } from './raster.ts';

/** An arc is drawn as chords, which stray from it by at most this many pixels. A mark is small. */
const ARC_TOLERANCE = { mark: 0.002, large: 0.15 };

/** `corner` is the point of the layer that lies at the raster's top left. */
export function paint(
  raster: Raster,
  { name, path, lineWidth }: Layer,
  colour: number,
  corner: Position,
  scale: number,
): void {
  const tolerance = lineWidth || name === 'tint' ? ARC_TOLERANCE.large : ARC_TOLERANCE.mark;
  let points: Position[] = [];
  let at = corner;
  const finish = (): void => {
    if (lineWidth) stroke(raster, points, Math.max(1, lineWidth * scale), colour);
    else fill(raster, points, colour);
  };
  path({
    moveTo(x, y) {
      finish();
      points = [(at = { x: (x - corner.x) * scale, y: (y - corner.y) * scale })];
    },
    lineBy: (dx, dy) => points.push((at = { x: at.x + dx * scale, y: at.y + dy * scale })),
    arcBy(dx, dy, radius) {
      const to = { x: at.x + dx * scale, y: at.y + dy * scale };
      points.push(...pointsOnArc(at, to, radius * scale, tolerance), (at = to));
    },
    close: () => points.push((at = points[0])),
  });
  finish();
}

/** The points between the ends of an arc. */
function pointsOnArc(from: Position, to: Position, radius: number, tolerance: number): Position[] {
  if (radius < 0) return pointsOnArc(to, from, -radius, tolerance).reverse();
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const sweep = 2 * Math.asin(Math.min(1, Math.hypot(dx, dy) / (2 * radius)));
  // The direction from the centre to `from`.
  const first = Math.atan2(dy, dx) - Math.PI / 2 - sweep / 2;
  const centre = { x: from.x - radius * Math.cos(first), y: from.y - radius * Math.sin(first) };
  const chords = Math.ceil(sweep / Math.sqrt((8 * tolerance) / radius));
  return Array.from({ length: chords - 1 }, (_, index) => {
    const angle = first + (sweep * (index + 1)) / chords;
    return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
  });
}

/** Upright and level lines are fitted to whole pixels, so that all are equally thick. */
function stroke(raster: Raster, points: Position[], width: number, colour: number): void {
  const thickness = Math.round(width);
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (dx === 0 || dy === 0) {
      const left = Math.floor(Math.min(from.x, to.x) - thickness / 2);
      const top = Math.floor(Math.min(from.y, to.y) - thickness / 2);
      const [across, down] = [Math.round(Math.abs(dx)), Math.round(Math.abs(dy))];
      raster.fill(left, top, thickness + across, thickness + down, colour);
    } else {
      // A slanting line is a rectangle that reaches half its width past both ends.
      const share = width / 2 / Math.hypot(dx, dy);
      const [u, v] = [dx * share, dy * share];
      const corners = [
        { x: from.x - u + v, y: from.y - v - u },
        { x: to.x + u + v, y: to.y + v - u },
        { x: to.x + u - v, y: to.y + v + u },
        { x: from.x - u - v, y: from.y - v + u },
      ];
      fillConvex(raster, corners, colour);
    }
  }
}

/** Each row of a convex polygon is one run, so a maze's thousands of slants need no sorting. */
function fillConvex(raster: Raster, corners: Position[], colour: number): void {
  const heights = corners.map(({ y }) => y);
  const bottom = Math.max(...heights);
  for (let y = Math.round(Math.min(...heights)) + 0.5; y < bottom; y++) {
    let left = Infinity;
    let right = -Infinity;
    let from = corners[corners.length - 1];
    for (const to of corners) {
      if (from.y < y !== to.y < y) {
        const x = Math.round(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      from = to;
    }
    if (left < right) raster.fill(left, y - 0.5, right - left, 1, colour);
  }
}

/** A scanline fill of one polygon, by the even-odd rule. */
function fill(raster: Raster, corners: Position[], colour: number): void {
  const heights = corners.map(({ y }) => y);
  const bottom = Math.max(...heights);
  for (let y = Math.round(Math.min(...heights)) + 0.5; y < bottom; y++) {
    const crossings: number[] = [];
    let from = corners[corners.length - 1];
    for (const to of corners) {
      const share = (y - from.y) / (to.y - from.y);
      if (from.y < y !== to.y < y) crossings.push(Math.round(from.x + share * (to.x - from.x)));
      from = to;
    }
    crossings.sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      raster.fill(crossings[index], y - 0.5, crossings[index + 1] - crossings[index], 1, colour);
    }
  }
}
