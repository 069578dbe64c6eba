import { stepsOf } from '../course.ts';
import { crossingsOf } from '../maze/course.ts';
import { generateNearLevel } from '../maze/generate.ts';
import { isUnder, solveMaze } from '../maze/maze.ts';
import { Random } from '../random.ts';
import { siteCourse } from './course.ts';
import { explore } from './explorer.ts';
import { placeLocks } from './locks.ts';
import { placeMud } from './mud.ts';
import { recipeOf, type Recipe } from './recipes.ts';
import type { Site, Stage } from './stage.ts';
import { stageId, type World } from './worlds.ts';

/** The last attempt is taken as it is. It can be won like any other. */
const MAX_ATTEMPTS = 12;

/** A world and a number give the same stage in every runtime and release. */
export function generateStage(world: World, number: number): Stage {
  const recipe = recipeOf(world, number);
  for (let attempt = 1; ; attempt++) {
    const site = buildSite(recipe, `${stageId(world, number)}/${attempt}`);
    if (attempt < MAX_ATTEMPTS && !needsItsIdeas(site, recipe)) continue;
    const course = siteCourse(site);
    const par = stepsOf(course, site.isDark ? explore(site) : course.routeFrom(course.start));
    return { ...site, world, number, par };
  }
}

function buildSite(recipe: Recipe, seed: string): Site {
  const { locks = 0, mudPatches = 0, isDark = false } = recipe;
  const maze = generateNearLevel({ ...recipe.maze, seed });
  const crossings = new Set([...crossingsOf(maze)].flat());
  const random = new Random(seed);
  const dry = { maze, isDark, features: placeLocks(maze, locks, crossings, random) };
  return { ...dry, features: placeMud(dry, mudPatches, crossings, random) };
}

/** Whether the best route goes under a bridge, turns aside for the keys, and goes round some mud. */
function needsItsIdeas(site: Site, { locks = 0, mudPatches }: Recipe): boolean {
  const { maze, features } = site;
  if (maze.options.weave > 0 && !solveMaze(maze).some((cell) => isUnder(maze, cell))) return false;
  if (locks === 0) return true;

  const keysAndGates = [...features].filter(([, { kind }]) => kind !== 'mud');
  const dry = siteCourse({ ...site, features: new Map(keysAndGates) });
  const dryRoute = dry.routeFrom(dry.start);
  const keys = keysAndGates.filter(([, { kind }]) => kind === 'key');
  if (keys.length < locks || dryRoute.length <= maze.bestSteps + 2 * locks) return false;

  const muddy = siteCourse(site);
  return !mudPatches || stepsOf(muddy, muddy.routeFrom(muddy.start)) < stepsOf(muddy, dryRoute);
}
