/** Sets of mazes of cells: all alike, or rising. */
import type { Size } from '#engine/drawing/drawing.ts';
import { risingMazes } from '#engine/cells/rising.ts';
import { allDifferent, levelAt, numberedSeed } from './mazes.ts';
import type { CellWishes, SetPlan } from './options.ts';
import { printableMaze, type PrintableMaze } from './printables.ts';
import { LIMIT, Rotation } from './rotation.ts';

const PASSED_OVER =
  'Where a shape is out of reach of a level, or too fine for the page, the next in the list takes its place.';

/** `room` is about what a maze has on the page, in points. */
export function cellSet(plan: SetPlan, cells: CellWishes, room: Size): Generator<PrintableMaze> {
  const rotation = new Rotation(cells, room);
  function make(index: number, seed: string): PrintableMaze {
    const { maze, isStandIn } = rotation.next(index, plan.level && levelAt(plan, index), seed);
    return { ...printableMaze(maze), note: isStandIn ? PASSED_OVER : undefined };
  }
  if (plan.lastLevel !== plan.level) return risingSet(plan, make);
  return allDifferent(plan, make, ({ maze }) =>
    [maze.start, maze.doors, maze.open.join('')].join(),
  );
}

/** A level at a time, so that the first page is soon there to preview. */
function* risingSet(
  plan: SetPlan,
  make: (index: number, seed: string) => PrintableMaze,
): Generator<PrintableMaze> {
  let drafts: PrintableMaze[] = [];
  for (let index = 0; index < plan.count; index++) {
    drafts.push(make(index, numberedSeed(plan.seed, index + 1)));
    if (index + 1 < plan.count && levelAt(plan, index + 1) === levelAt(plan, index)) continue;
    const mazes = risingMazes(
      drafts.map(({ maze }) => maze.options),
      LIMIT,
    );
    yield* mazes.map((maze, at) => ({ ...drafts[at], ...printableMaze(maze) }));
    drafts = [];
  }
}
