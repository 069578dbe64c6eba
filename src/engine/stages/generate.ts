import { stepsOf } from '../play/course.ts';
import { crossingsOf } from '../cells/course.ts';
import { generateNearLevel } from '../cells/generate.ts';
import { isUnder, solveMaze } from '../cells/maze.ts';
import { Random } from '../random.ts';
import { stageCourse } from './course.ts';
import { explore } from './explorer.ts';
import { placeLocks } from './locks.ts';
import { placeMud } from './mud.ts';
import { planOf, type StagePlan } from './plans.ts';
import type { StageMaze, Stage } from './stage.ts';
import { stageId, type World } from './worlds.ts';

/** The last attempt is taken as it is. It can be won like any other. */
const MAX_ATTEMPTS = 12;

/** A world and a number give the same stage in every runtime and release. */
export function generateStage(world: World, number: number): Stage {
  const plan = planOf(world, number);
  for (let attempt = 1; ; attempt++) {
    const stage = buildStageMaze(plan, `${stageId(world, number)}/${attempt}`);
    if (attempt < MAX_ATTEMPTS && !needsItsIdeas(stage, plan)) continue;
    const course = stageCourse(stage);
    const par = stepsOf(course, stage.isDark ? explore(stage) : course.routeFrom(course.start));
    return { ...stage, world, number, par };
  }
}

export function buildStageMaze(plan: StagePlan, seed: string): StageMaze {
  const { locks = 0, mudPatches = 0, isDark = false } = plan;
  const maze = generateNearLevel({ ...plan.maze, seed });
  const crossings = new Set([...crossingsOf(maze)].flat());
  const random = new Random(seed);
  const dry = { maze, isDark, features: placeLocks(maze, locks, crossings, random) };
  return { ...dry, features: placeMud(dry, mudPatches, crossings, random) };
}

/** Whether the best route goes under a bridge, turns aside for the keys, and goes round some mud. */
function needsItsIdeas(stage: StageMaze, { locks = 0, mudPatches }: StagePlan): boolean {
  const { maze, features } = stage;
  if (maze.options.weave > 0 && !solveMaze(maze).some((cell) => isUnder(maze, cell))) return false;
  if (locks === 0) return true;

  const keysAndGates = [...features].filter(([, { kind }]) => kind !== 'mud');
  const dry = stageCourse({ ...stage, features: new Map(keysAndGates) });
  const dryRoute = dry.routeFrom(dry.start);
  const keys = keysAndGates.filter(([, { kind }]) => kind === 'key');
  if (keys.length < locks || dryRoute.length <= maze.bestSteps + 2 * locks) return false;

  const muddy = stageCourse(stage);
  return !mudPatches || stepsOf(muddy, muddy.routeFrom(muddy.start)) < stepsOf(muddy, dryRoute);
}
