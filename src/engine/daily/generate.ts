/** Picks a day's maze among candidates, so that looking ahead beats setting off at once. */
import { crossingsOf } from '../cells/course.ts';
import { isUnder, solveMaze } from '../cells/maze.ts';
import { bestMoves } from '../play/course-search.ts';
import { stepsOf, walkOn, type Course, type Spot } from '../play/course.ts';
import { holdsKey } from '../play/floor-course.ts';
import { passagesOf, greatest } from '../play/graph.ts';
import { Random } from '../random.ts';
import { stageCourse } from '../stages/course.ts';
import { explore } from '../stages/explorer.ts';
import { buildStageMaze } from '../stages/generate.ts';
import type { StageMaze } from '../stages/stage.ts';
import type { Position } from '../tiles/schema.ts';
import { dailyPlan } from './plans.ts';
import { twistOf, type Twist } from './twists.ts';

export interface DailyMaze extends StageMaze {
  /** The steps of the best route. */
  readonly par: number;
  /** The moves of a way to a door that looks right and is clearly worse. */
  readonly temptingMoves: string;
}

interface Candidate {
  readonly stage: StageMaze;
  readonly course: Course;
  readonly par: number;
  /** The cells of the best route. */
  readonly best: readonly number[];
}

/** The tempting way is so many times as long as the best. Any longer, and it would tempt nobody. */
const TEMPTING = { least: 1.15, most: 1.7 };
/** In the dark, one who sees only what the lantern shows can come this near to par. */
const FAIR_IN_THE_DARK = 1.25;
const MAX_CANDIDATES = 5000;

/** It tries dozens of mazes, so make a day's once and keep it. `secret` keeps it from being foreseen. */
export function generateDaily(number: number, secret: string): DailyMaze {
  const { mudPatches = 0, ...plan } = dailyPlan(number);
  const { needsTwist, temptingWay = headForTheGoal } = TESTS[twistOf(number)];
  for (let attempt = 1; attempt <= MAX_CANDIDATES; attempt++) {
    const seed = `${secret}/${attempt}`;
    const stage = withMud(buildStageMaze(plan, seed), mudPatches, new Random(seed));
    // Most fail here, before the cost of a course.
    if (stage.features.size === 0 && stage.maze.bestSteps < plan.par[0]) continue;
    const course = stageCourse(stage);
    const trail = walkOn(course, course.routeFrom(course.start));
    const par = trail[trail.length - 1].steps;
    if (par < plan.par[0] || par > plan.par[1]) continue;
    const best = trail.map(({ spot }) => course.cellOf(spot));
    const candidate = { stage, course, par, best };
    const temptingMoves = temptingWay(candidate);
    const ratio = stepsOf(course, temptingMoves) / par;
    if (ratio < TEMPTING.least || ratio > TEMPTING.most) continue;
    if (needsTwist?.(candidate) ?? true) return { ...stage, par, temptingMoves };
  }
  throw new Error(`None of ${MAX_CANDIDATES} mazes would do for Daily ${number}.`);
}

/** Every third patch lies on the shortest way and the rest anywhere, so mud marks no route. */
function withMud(stage: StageMaze, patches: number, random: Random): StageMaze {
  const { maze } = stage;
  const features = new Map(stage.features);
  const shortest = solveMaze(maze);
  const taken = new Set([maze.start, ...maze.doors, ...[...crossingsOf(maze)].flat()]);
  for (let patch = 0; patch < patches; patch++) {
    const middle =
      patch % 3 === 0 ? shortest[random.below(shortest.length)] : random.below(maze.count);
    for (const cell of [middle, ...passagesOf(maze, middle)]) {
      if (!taken.has(cell) && !features.has(cell)) features.set(cell, { kind: 'mud' });
    }
  }
  return { ...stage, features };
}

interface TwistTest {
  readonly temptingWay?: (candidate: Candidate) => string;
  readonly needsTwist?: (candidate: Candidate) => boolean;
}

const countOf = ({ stage, best }: Candidate, kind: 'key' | 'mud'): number =>
  new Set(best.filter((cell) => stage.features.get(cell)?.kind === kind)).size;

const TESTS: Record<Twist, TwistTest> = {
  hexagons: {},
  rings: {},
  bridges: {
    needsTwist: ({ stage, best }) => best.filter((cell) => isUnder(stage.maze, cell)).length >= 3,
  },
  mud: {
    temptingWay: ignoreTheMud,
    // Some mud is worth wading through, or the rule would be only to keep out of it.
    needsTwist: (candidate) => countOf(candidate, 'mud') > 0,
  },
  keys: { needsTwist: (candidate) => countOf(candidate, 'key') === 2 },
  doors: { temptingWay: takeTheNearestDoor },
  darkness: {
    needsTwist: (candidate) =>
      countOf(candidate, 'key') === 1 &&
      stepsOf(candidate.course, explore(candidate.stage)) <= FAIR_IN_THE_DARK * candidate.par,
  },
};

const nearestTo = <Point extends Position>(from: Position, points: readonly Point[]): Point =>
  greatest(points, (point) => -distance(from, point));

const distance = (a: Position, b: Position): number => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The way of one who sees dead ends for what they are, and at every other fork turns towards the
 * nearest key or, with none in sight, the nearest door.
 */
function headForTheGoal({ stage, course }: Candidate): string {
  const seen = new Set<Spot>();
  function search(spot: Spot): string | undefined {
    if (course.isDoor(spot)) return '';
    seen.add(spot);
    const keys = [...(stage.isDark ? [] : stage.features)].flatMap(([cell, feature]) =>
      feature.kind === 'key' && !holdsKey(stage.maze, spot, feature.lock)
        ? course.pointOf(cell)
        : [],
    );
    const goal = nearestTo(course.pointOf(spot), keys.length > 0 ? keys : course.doors);
    const flight = (from: Spot): number => distance(course.pointOf(from), goal);
    const exits = [...course.exitsOf(spot)].sort((a, b) => flight(a.to) - flight(b.to));
    for (const { move, to } of exits) {
      const rest = seen.has(to) ? undefined : search(to);
      if (rest !== undefined) return move + rest;
    }
    return undefined;
  }
  return search(course.start) ?? '';
}

function ignoreTheMud({ stage }: Candidate): string {
  const dry = stageCourse({ ...stage, features: new Map() });
  return dry.routeFrom(dry.start);
}

function takeTheNearestDoor({ stage: { maze }, course }: Candidate): string {
  const doors = maze.doors.map((cell) => ({ cell, ...course.pointOf(cell) }));
  const { cell } = nearestTo(course.pointOf(course.start), doors);
  return bestMoves(
    {
      // Any door ends a walk, so the way can't lead through another.
      exitsOf: (spot) => (course.isDoor(spot) ? [] : course.exitsOf(spot)),
      isDoor: (spot) => spot === cell,
    },
    course.start,
  );
}
