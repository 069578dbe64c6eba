/** Decides where a maze begins and ends: at its gaps, at its marks, or in its middle. */
import { greatest } from '#engine/play/graph.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { isRound, mainGaps, type Floor, type Gap } from './floor.ts';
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
  const isInside = ({ x, y }: Position): boolean =>
    floor.inside.data[Math.round(y) * plan.walls.width + Math.round(x)] === 1;
  const isAtAGap = (mark: Mark): boolean =>
    gaps.some((gap) => distanceBetween(mark, gap) < 2 * plan.corridor);
  const [green, red] = ['green', 'red'].map((wanted) =>
    gathered(
      plan,
      plan.marks.filter((mark) => mark.colour === wanted && isInside(mark)),
    ),
  );
  if (green.length === 1 && red.length === 1) {
    // In a maze with a way in and a way out, they may be things to collect.
    const isSure = gaps.length < 2 || [...green, ...red].every(isAtAGap);
    return { start: at(green[0]), goal: at(red[0]), doubt: isSure ? undefined : 'many_gaps' };
  }

  const inner = plan.marks.filter((mark) => isInside(mark) && !isAtAGap(mark));
  const coloured = inner.filter(({ colour }) => colour);
  const marks = gathered(plan, coloured.length > 0 ? coloured : inner);
  const sole = marks.length === 1 ? marks[0] : undefined;
  const through = gaps.length >= 2 ? furthestGaps(plan, floor, gaps) : undefined;
  if (through && !sole) return through;
  if (through && sole) {
    // A start inside with several ways out, as our own levels have, or else an ornament.
    const isWayOut = (one: Gap): boolean =>
      plan.marks.some(
        (mark) => mark.colour === 'green' && distanceBetween(mark, one) < 2 * plan.corridor,
      );
    const isSure = sole.colour === 'red' && gaps.every(isWayOut);
    if (!isSure && !through.doubt) return { ...through, doubt: 'many_gaps' };
    const steps = stepsFrom(floor, at(sole));
    const { pixel } = greatest(gaps, (one) => -steps[one.pixel]);
    return { start: at(sole), goal: pixel, doubt: isSure ? undefined : 'many_gaps' };
  }
  const gap = gaps.at(0);
  // Each half of a maze that is blocked has a gap of its own.
  const beyond = floor.gaps.find(({ region }) => region !== floor.main);
  if (gap && beyond) return { ...inReadingOrder(gap, beyond), doubt: 'many_gaps' };

  if (gap) {
    const middle = middleOf(plan, floor);
    const central = marks.find((mark) => distanceBetween(mark, middle) < 1.5 * plan.corridor);
    const sure = (sole?.colour && sole) ?? (isRound(floor) ? (central ?? middle) : sole && central);
    const doubt = sure && floor.connected > 0.9 ? undefined : 'one_gap';
    return { start: gap.pixel, goal: at(sure ?? sole ?? middle), doubt };
  }
  if (marks.length === 2) {
    const [one, other] = marks.map((mark) => ({ ...mark, pixel: at(mark) }));
    return inReadingOrder(one, other);
  }
  const { x, y, width, height } = floor.shape.box;
  return { start: at({ x, y }), goal: at({ x: x + width, y: y + height }), doubt: 'no_gap' };
}

/** More marks than this are a texture. */
const MOST_MARKS = 200;

/** Marks that lie together, as the letters of a word or the parts of a face do, are one. */
function gathered({ corridor }: Plan, marks: Mark[]): Mark[] {
  let groups: Mark[][] = [];
  for (const mark of marks.length > MOST_MARKS ? [] : marks) {
    const isNear = (group: Mark[]): boolean =>
      group.some((other) => distanceBetween(mark, other) < corridor);
    groups = [...groups.filter((group) => !isNear(group)), [...groups.filter(isNear).flat(), mark]];
  }
  return groups.map((group) => {
    const mean = (axis: 'x' | 'y'): number =>
      group.reduce((sum, mark) => sum + mark[axis], 0) / group.length;
    return { ...group[0], x: mean('x'), y: mean('y') };
  });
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
