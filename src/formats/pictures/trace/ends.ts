/** Decides where a maze begins and ends: at its gaps, at its marks, or in its middle. */
import { greatest } from '#engine/play/graph.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { mainGaps, type Floor, type Gap } from './floor.ts';
import { alongLine, distanceBetween, pointAt } from './planes.ts';
import type { Mark, Plan } from './walls.ts';

/** Pixels of the plan. */
export interface Ends {
  readonly start: number;
  readonly goal: number;
  /** Why they may be the wrong ones, if they may. */
  readonly doubt?: 'many_gaps' | 'one_gap' | 'no_gap';
}

/** Gaps that are this many corridors' walk apart, or less, are one opening. */
const SAME_OPENING = 4;

/** Either end may be given, as a point of the plan. */
export function endsOf(plan: Plan, floor: Floor, from?: Position, to?: Position): Ends {
  const [start, goal] = [from, to].map((point) => point && pinned(plan, floor, point));
  if (start !== undefined && goal !== undefined) return { start, goal };
  const found = ownEnds(plan, floor);
  const given = start ?? goal;
  if (given === undefined) return found;
  const away = (pixel: number): number =>
    distanceBetween(pointAt(plan.walls, pixel), pointAt(plan.walls, given));
  const [usual, other] =
    start === undefined ? [found.start, found.goal] : [found.goal, found.start];
  const missing = away(usual) < 2 * plan.corridor ? other : usual;
  return { start: start ?? missing, goal: goal ?? missing, doubt: found.doubt };
}

function ownEnds(plan: Plan, floor: Floor): Ends {
  const gaps = mainGaps(floor);
  const at = (point: Position): number => pinned(plan, floor, point);
  const [green, red] = ['green', 'red'].map((colour) =>
    sole(
      plan,
      plan.marks.filter((mark) => mark.colour === colour),
    ),
  );
  const isInside = ({ x, y }: Position): boolean =>
    floor.inside.data[Math.round(y) * plan.walls.width + Math.round(x)] === 1;
  if (green && red && isInside(green) && isInside(red)) return { start: at(green), goal: at(red) };

  const through = gaps.length >= 2 ? furthestGaps(plan, floor, gaps) : undefined;
  if (through) return through;
  const gap = gaps.at(0);
  // Each half of a maze that is blocked has a gap of its own.
  const beyond = floor.gaps.find(({ region }) => region !== floor.main);
  if (gap && beyond) return { ...inReadingOrder(gap, beyond), doubt: 'many_gaps' };

  const inner = plan.marks.filter(
    (mark) => isInside(mark) && !(gap && distanceBetween(mark, gap) < 2 * plan.corridor),
  );
  const coloured = inner.filter(({ colour }) => colour);
  const marks = coloured.length > 0 ? coloured : inner;
  if (gap) {
    const mark = sole(plan, marks);
    const middle = middleOf(plan, floor);
    const isCentral = !mark || distanceBetween(mark, middle) < 1.5 * plan.corridor;
    const isPlain = mark && (isCentral || mark.colour) ? true : isCentral && isRound(floor);
    const doubt = isPlain && floor.connected > 0.9 ? undefined : 'one_gap';
    return { start: gap.pixel, goal: at(mark ?? middle), doubt };
  }
  if (marks.length === 2) {
    const [one, other] = marks.map((mark) => ({ ...mark, pixel: at(mark) }));
    return inReadingOrder(one, other);
  }
  const { x, y, width, height } = floor.shape.box;
  return { start: at({ x, y }), goal: at({ x: x + width, y: y + height }), doubt: 'no_gap' };
}

/** The middle of some marks, if they lie together as the letters of a word do. */
function sole({ corridor }: Plan, marks: Mark[]): Mark | undefined {
  if (marks.length === 0) return undefined;
  const mean = (axis: 'x' | 'y'): number =>
    marks.reduce((sum, mark) => sum + mark[axis], 0) / marks.length;
  const middle = { ...marks[0], x: mean('x'), y: mean('y') };
  return marks.every((mark) => distanceBetween(mark, middle) < 1.5 * corridor) ? middle : undefined;
}

/** Down, or to the right, whichever the two differ more in. */
function inReadingOrder(one: Omit<Gap, 'region'>, other: Omit<Gap, 'region'>): Ends {
  const [dx, dy] = [other.x - one.x, other.y - one.y];
  const isForwards = (Math.abs(dx) > 1.5 * Math.abs(dy) ? dx : dy) > 0;
  return isForwards
    ? { start: one.pixel, goal: other.pixel }
    : { start: other.pixel, goal: one.pixel };
}

/** The two with the longest walk between them. Nothing, if all are one opening. */
function furthestGaps(plan: Plan, floor: Floor, gaps: Gap[]): Ends | undefined {
  const near = SAME_OPENING * (plan.corridor + plan.thickness);
  if (gaps.length === 2 && distanceBetween(gaps[0], gaps[1]) > near) {
    return inReadingOrder(gaps[0], gaps[1]);
  }
  const furthest = (steps: Int32Array): Gap => greatest(gaps, ({ pixel }) => steps[pixel]);
  const one = furthest(stepsFrom(floor, gaps[0].pixel));
  const fromOne = stepsFrom(floor, one.pixel);
  const other = furthest(fromOne);
  if (fromOne[other.pixel] <= near) return undefined;
  const fromOther = stepsFrom(floor, other.pixel);
  const isSure = gaps.every(({ pixel }) => Math.min(fromOne[pixel], fromOther[pixel]) <= near);
  return { ...inReadingOrder(one, other), doubt: isSure ? undefined : 'many_gaps' };
}

function stepsFrom({ regions, inside: { width } }: Floor, first: number): Int32Array {
  const steps = new Int32Array(regions.length);
  const queue = new Int32Array(regions.length);
  const sides = [-width, -1, 1, width];
  [steps[first], queue[0]] = [1, first];
  for (let head = 0, tail = 1; head < tail; head++) {
    for (const side of sides) {
      const next = queue[head] + side;
      if (!regions[next] || steps[next]) continue;
      steps[next] = steps[queue[head]] + 1;
      queue[tail++] = next;
    }
  }
  return steps;
}

/**
 * Perspective moves the centre of rings off the middle of their outline. It is the point near that
 * middle which the walls close by go round, or point at.
 */
function middleOf({ corridor }: Plan, floor: Floor): Position {
  const { clearance, inside, shape } = floor;
  if (!isRound(floor)) return shape.centre;
  const { width } = inside;
  const slopes: (Position & { angle: number })[] = [];
  alongLine(inside, [shape.centre], 4 * corridor, (pixel) => {
    if (pixel % 3 || !inside.data[pixel] || Math.abs(clearance[pixel] - corridor / 4) > 1) return;
    const dx = clearance[pixel + 1] - clearance[pixel - 1];
    const dy = clearance[pixel + width] - clearance[pixel - width];
    slopes.push({ ...pointAt(inside, pixel), angle: Math.atan2(dy, dx) });
  });
  const offsets = Array.from({ length: 15 }, (_, at) => ((at - 7) * corridor) / 5);
  const { x, y } = shape.centre;
  const points = offsets.flatMap((dx) => offsets.map((dy) => ({ x: x + dx, y: y + dy })));
  return greatest(points, (point) =>
    slopes.reduce(
      (sum, slope) =>
        sum + Math.cos(4 * (Math.atan2(slope.y - point.y, slope.x - point.x) - slope.angle)),
      0,
    ),
  );
}

/** Whether the outline is an ellipse, to which each point of the rim is equally far by its spread. */
function isRound({ rim, inside, shape: { centre } }: Floor): boolean {
  const points = rim
    .map((pixel) => pointAt(inside, pixel))
    .map(({ x, y }) => [x - centre.x, y - centre.y]);
  const sum = (a: number, b: number): number =>
    points.reduce((total, point) => total + point[a] * point[b], 0);
  const [xx, xy, yy] = [sum(0, 0), sum(0, 1), sum(1, 1)];
  const radii = points
    .map(([x, y]) => Math.sqrt(yy * x * x - 2 * xy * x * y + xx * y * y))
    .sort((a, b) => a - b);
  return radii[Math.floor(0.05 * radii.length)] > 0.9 * radii[Math.floor(0.95 * radii.length)];
}

/** The pixel of the floor that a point stands for. A point outside the maze stands for a gap near it. */
function pinned({ corridor, thickness }: Plan, floor: Floor, point: Position): number {
  const { regions, large, gaps, inside } = floor;
  const [x, y] = [Math.round(point.x), Math.round(point.y)];
  const isOnPlan = x >= 0 && x < inside.width;
  if (!(isOnPlan && inside.data[y * inside.width + x]) && gaps.length > 0) {
    const gap = greatest(gaps, (one) => -distanceBetween(one, point));
    if (distanceBetween(gap, point) < 3 * (corridor + thickness)) return gap.pixel;
  }
  // A pin in a closed room stays there, but one beside a sliver of paper is meant for a corridor.
  let [nearest, least] = [0, Infinity];
  for (let pixel = 0; pixel < regions.length; pixel++) {
    if (!regions[pixel]) continue;
    const off = ((pixel % inside.width) - x) ** 2 + (Math.floor(pixel / inside.width) - y) ** 2;
    if (off >= least) continue;
    const cost = large.includes(regions[pixel]) ? off : off + (corridor / 2) ** 2;
    if (cost < least) [nearest, least] = [pixel, cost];
  }
  return nearest;
}
