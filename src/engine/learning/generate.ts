import type { Gap } from '../cells/maze.ts';
import type { Cells } from '../play/graph.ts';
import { Random } from '../random.ts';
import { pick, range } from './chance.ts';
import { gapOf, latticeOf } from './grid.ts';
import { checkLearningOptions, LEARNING_LEVELS } from './options.ts';
import type { GivenLearningOptions, LearningOptions } from './options.ts';
import { fillQuiz, type Answer } from './quiz.ts';
import { findRoute, neighboursOf } from './route.ts';
import { sizeOf, wantedLength, type GridSize } from './size.ts';
import { TOPICS } from './topics/index.ts';
import { fillSequence, fillSorting, type Filling } from './trail.ts';

/** A grid on which every way looks alike, and only knowing the answers finds the route. */
export interface LearningMaze extends Filling {
  /** They make this maze again. */
  readonly options: LearningOptions;
  readonly title: string;
  readonly instruction: string;
  readonly size: GridSize;
  readonly cells: Cells;
  readonly entrance: Gap;
  readonly exit: Gap;
  /** From the start to the door. */
  readonly route: readonly number[];
  /** Only a quiz has them. */
  readonly answers?: readonly Answer[];
}

const DOWN = { x: 0, y: 1 };
/** A quiz runs any way across, or "down" would be a good guess. */
const HEADINGS = [DOWN, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: -1, y: 0 }];

/**
 * The maze that the options stand for, in every runtime and release. Throws an `OptionError` for a
 * bad one, or for a wish that can't be met.
 */
export function generateLearningMaze(given: GivenLearningOptions): LearningMaze {
  const options = checkLearningOptions(given);
  const { kind, topic, tiling, seed, level = LEARNING_LEVELS.usual } = options;
  const content = TOPICS[kind][topic].content(options);
  const size = sizeOf(options, content);
  const { columns } = size;
  const random = new Random(`learning ${kind} ${topic} ${level} ${seed}`);

  const lattice = latticeOf(tiling, size);
  const cells = lattice.cells();
  const neighbours = neighboursOf(cells);
  const heading = kind === 'quiz' ? pick(HEADINGS, random) : DOWN;
  const lines = range(0, cells.count - 1).map(
    (cell) => heading.x * (cell % columns) + heading.y * Math.floor(cell / columns),
  );
  const first = Math.min(...lines);
  const wanted = wantedLength(options, size);
  const items = 'items' in content ? content.items(wanted) : undefined;
  const depths = lines.map((line) => line - first);
  const route = findRoute(neighbours, depths, items?.length ?? wanted, random);

  const grid = { cells, neighbours, route };
  const filling =
    'asker' in content
      ? fillQuiz(grid, content, random)
      : 'fits' in content
        ? fillSorting(grid, content, level, random)
        : fillSequence(grid, content, items ?? [], level, random);

  const entrance = gapOf(lattice, cells, route[0], { x: -heading.x, y: -heading.y });
  const exit = gapOf(lattice, cells, route[route.length - 1], heading);
  const { title, instruction } = content;
  return { options, title, instruction, size, cells, entrance, exit, route, ...filling };
}
