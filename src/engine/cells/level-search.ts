/** Every number here is part of the promise that a level and a seed keep their maze. */
import { OptionError } from '../option-error.ts';
import { carve } from './carve.ts';
import { effortOf } from '../play/effort.ts';
import { mostDoors, openingsOf, type Openings } from './ends.ts';
import { OUTSIDE } from '../play/graph.ts';
import type { Layout, Planner } from './layout.ts';
import { levelOfEffort, MAZE_LEVELS } from './levels.ts';
import type { Maze } from './maze.ts';
import { MAZE_LIMITS, type MazeOptions } from './options.ts';
import { UnreachableOptions } from './unreachable-options.ts';

/** A search ends when it has carved this many cells, or this many mazes. */
const BUDGET = { cells: 200_000, carvings: 600 };
/** It ends sooner, after this many carvings in a row that miss the band by this factor. */
const HOPELESS = { carvings: 16, factor: 1.6 };
/** With hardly a wrong turn to take, it would be a corridor and no maze. */
const LEAST_DETOUR = 1.1;
/** With fewer inner walls, even the first level would not look like a maze. */
const LEAST_WALLS = { plain: 6, inShape: 12 };
const CARVINGS_PER_SIZE = 4;
const USUAL_EFFORT_PER_CELL = 0.7;
/** Sizes come in steps, so the search also tries either side of the one that seems right. */
const SPREAD = [1, 1, 1.2, 0.8, 1, 1.5, 0.65];
/** More would not fit a page, and could not be had from the API. */
const MOST_CELLS = MAZE_LIMITS.maxApiCells;

interface Plan {
  readonly layout: Layout;
  readonly openings: Openings;
}

/** Layouts of about a wanted number of cells, within what a level may have. */
class Plans {
  private readonly made = new Map<string, Plan>();
  private readonly planner: Planner;
  private readonly options: MazeOptions;
  private density: number;

  constructor(planner: Planner, options: MazeOptions) {
    this.planner = planner;
    this.options = options;
    this.density = planner.density;
  }

  near(cells: number): Plan {
    const least = this.planner.stencil?.leastScale ?? 0;
    let scale = Math.max(least, Math.sqrt(Math.min(cells, MOST_CELLS) / this.density));
    while (scale > least && this.at(scale).layout.count > MOST_CELLS) {
      scale = Math.max(least, scale * 0.98);
    }
    while (!this.hasRoom(this.at(scale)) && this.at(scale * 1.1).layout.count <= MOST_CELLS) {
      scale *= 1.1;
    }
    const plan = this.at(scale);
    this.density = plan.layout.count / (scale * scale);
    return plan;
  }

  private hasRoom({ layout, openings }: Plan): boolean {
    const sharedSides =
      layout.across.reduce((sum, beyond) => sum + Number(beyond !== OUTSIDE), 0) / 2;
    const innerWalls = sharedSides - (layout.count - 1);
    const leastWalls = layout.outline ? LEAST_WALLS.inShape : LEAST_WALLS.plain;
    return innerWalls >= leastWalls && mostDoors(openings, this.options) >= this.options.doors;
  }

  private at(scale: number): Plan {
    const key = Object.values(this.planner.sizeAt(scale)).join();
    let plan = this.made.get(key);
    if (!plan) {
      const layout = this.planner.atScale(scale);
      plan = { layout, openings: openingsOf(layout, this.options) };
      this.made.set(key, plan);
    }
    return plan;
  }
}

/** A maze in the level's band, or else the effort that came closest. */
function search(planner: Planner, options: MazeOptions, level: number): Maze | number {
  const { minEffort, maxEffort } = MAZE_LEVELS[level - 1];
  const target = (minEffort + maxEffort) / 2;
  const missOf = (effort: number): number => Math.max(minEffort / effort, effort / maxEffort);
  const plans = new Plans(planner, options);
  let plan = plans.near(target / USUAL_EFFORT_PER_CELL);
  let [cells, efforts, closest, farMisses] = [0, 0, Infinity, 0];
  for (let attempt = 1; attempt <= BUDGET.carvings && cells < BUDGET.cells; attempt++) {
    const maze = carve(plan.layout, plan.openings, options, attempt);
    const effort = effortOf(maze);
    if (missOf(effort) <= 1 && effort >= LEAST_DETOUR * maze.bestSteps) return maze;
    if (missOf(effort) < missOf(closest)) closest = effort;
    if (missOf(closest) > HOPELESS.factor && ++farMisses === HOPELESS.carvings) break;
    cells += maze.count;
    efforts += effort;
    if (attempt % CARVINGS_PER_SIZE === 0) {
      const spread = SPREAD[(attempt / CARVINGS_PER_SIZE) % SPREAD.length];
      plan = plans.near((spread * target * cells) / efforts);
    }
  }
  return closest;
}

/** Throws an `UnreachableOptions` with the nearest level that does work, if this one is out of reach. */
export function mazeOfLevel(planner: Planner, options: MazeOptions, level: number): Maze {
  const found = search(planner, options, level);
  if (typeof found !== 'number') return found;

  const step = found < MAZE_LEVELS[level - 1].minEffort ? -1 : 1;
  const subject = options.mask ? 'this mask' : `a ${options.shape}`;
  const refusal = `Level ${level} is too ${step > 0 ? 'easy' : 'hard'} for ${subject} with these options.`;
  const closest = levelOfEffort(found);
  const first = closest === level ? level + step : closest;
  for (let other = first; other >= 1 && other <= MAZE_LEVELS.length; other += step) {
    const maze = search(planner, options, other);
    if (typeof maze === 'number') continue;
    planner.checkCount(maze.count);
    const message = `${refusal} The nearest that it can reach is level ${other}.`;
    throw new UnreachableOptions('level_out_of_reach', message, { level: other });
  }
  const message = `${refusal} It reaches no level, so give it a size instead.`;
  throw new OptionError('level_out_of_reach', 'level', message);
}
