/** Turns a traced maze into lines, which can be played, printed and put in a link without the photo. */
import simplify from 'simplify-js';
import { SKETCH_UNIT, type Sketch } from '#engine/traced/sketch.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { toPicture, type Frame } from './ink.ts';
import {
  distanceBetween,
  distancesFrom,
  extentOf,
  maskOf,
  piecesOf,
  pointAt,
  type Plane,
} from './planes.ts';
import { skeletonOf } from './skeleton.ts';
import type { Survey } from './survey.ts';

/** In steps: forks that are closer than this are one crossing, and a shorter dead end is a dent. */
const SAME_FORK = 0.5;
const SAME_CORNER = 0.45;
const SHORTEST_DEAD_END = 0.45;
/** How far a straight line may stray from a corridor's middle, and from a wall's. */
const STRAY = { corridor: 0.2, wall: 0.05 };

/** `frame` says where the sketch lies on the picture, with a step as its unit. */
export function sketchOf(survey: Survey, route: number[]): { sketch: Sketch; frame: Frame } {
  const { plan, floor } = survey;
  const step = plan.corridor + plan.thickness;
  const ends = [route[0], route[route.length - 1]];
  const islands = islandsOf(survey, route);
  const walls = maskOf(islands, (pixel) => plan.walls.data[pixel] + islands.data[pixel] > 0);
  const clearance = distancesFrom(walls);
  const region = floor.regions[ends[0]];
  const open = maskOf(
    walls,
    (pixel) => floor.regions[pixel] === region && clearance[pixel] >= floor.seal,
  );
  for (const pixel of route) open.data[pixel] = 1;

  const { x: left, y: top } = floor.shape.box;
  const toUnits = ({ x, y }: Position): Position => ({
    x: Math.max(0, Math.round(((x - left) * SKETCH_UNIT) / step)),
    y: Math.max(0, Math.round(((y - top) * SKETCH_UNIT) / step)),
  });
  const pointsOf = (line: number[]): Position[] => line.map((pixel) => pointAt(walls, pixel));
  const middles = skeletonOf(open, clearance, SHORTEST_DEAD_END * step, ends);
  const corridors = withForksJoined(middles, SAME_FORK * step, ends).map((line) =>
    inSteps(cornersOf(pointsOf(line), plan.corridor), step).map(toUnits),
  );
  const depth = distancesFrom(maskOf(walls, (pixel) => !walls.data[pixel]));
  const [start, goal] = pointsOf(ends).map(toUnits);
  const sketch = {
    start,
    goal,
    corridors,
    walls: skeletonOf(walls, depth, 1.5 * plan.thickness).map((line) =>
      simplify(pointsOf(line), Math.max(1, STRAY.wall * step), true).map(toUnits),
    ),
  };
  const frame = { ...toPicture(plan.frame, { x: left, y: top }), scale: plan.frame.scale / step };
  return { sketch, frame };
}

/** The smudges inside the maze that are long enough to be walls, and that the route keeps off. */
function islandsOf({ plan, floor }: Survey, route: number[]): Plane {
  const { smudges, corridor } = plan;
  const within = maskOf(smudges, (pixel) => smudges.data[pixel] + floor.inside.data[pixel] === 2);
  const { labels, pieces } = piecesOf(within, 'corners');
  const isIsland = [false, ...pieces.map((piece) => extentOf(piece) > 0.5 * corridor)];
  const crossed = route.filter((pixel) => labels[pixel]);
  for (const pixel of crossed) isIsland[labels[pixel]] = false;
  // A route that crosses many is on ruled paper, where none is a wall.
  const isRuled = new Set(crossed.map((pixel) => labels[pixel])).size > 2;
  return maskOf(smudges, (pixel) => !isRuled && isIsland[labels[pixel]]);
}

/** Takes out each short line between two forks, and leads the lines of both to its middle. */
function withForksJoined(lines: number[][], shortest: number, kept: number[]): number[][] {
  const endsOf = (line: number[]): number[] => [line[0], line[line.length - 1]];
  const ways = new Map<number, number>();
  for (const end of lines.flatMap(endsOf)) ways.set(end, (ways.get(end) ?? 0) + 1);
  const moved = new Map<number, number>();
  const isFree = (end: number): boolean =>
    (ways.get(end) ?? 0) > 2 && !kept.includes(end) && !moved.has(end);
  const left = lines.filter((line) => {
    if (line.length >= shortest || !endsOf(line).every(isFree)) return true;
    for (const end of endsOf(line)) moved.set(end, line[line.length >> 1]);
    return false;
  });
  return left.map((line) => {
    const [first, last] = endsOf(line).map((end) => moved.get(end) ?? end);
    return [first, ...line.slice(1, -1), last];
  });
}

/** The points where a line turns. Two that are close together are one rounded corner. */
function cornersOf(line: Position[], corridor: number): Position[] {
  const [first, ...rest] = simplify(line, STRAY.corridor * corridor, true);
  const corners = [first];
  rest.forEach((point, at) => {
    const before = corners[corners.length - 1];
    const isLast = at === rest.length - 1;
    if (distanceBetween(before, point) > SAME_CORNER * corridor) corners.push(point);
    else if (corners.length > 1) {
      const middle = { x: (before.x + point.x) / 2, y: (before.y + point.y) / 2 };
      corners[corners.length - 1] = isLast ? point : middle;
    } else if (isLast) corners.push(point);
  });
  return corners;
}

/** Cuts each stretch of a line into equal parts of about one step. */
function inSteps(corners: Position[], step: number): Position[] {
  return corners.flatMap((to, at) => {
    const from = corners[Math.max(0, at - 1)];
    const count = Math.max(1, Math.round(distanceBetween(from, to) / step));
    return Array.from({ length: count }, (_, nth) => {
      const left = (count - 1 - nth) / count;
      return { x: to.x + left * (from.x - to.x), y: to.y + left * (from.y - to.y) };
    });
  });
}
