/** A learning maze to be played. */
import type { FloorPlan } from '../play/floor-plan.ts';
import { floorPuzzle } from '../play/floor-puzzle.ts';
import { OUTSIDE, passageGraph } from '../play/graph.ts';
import type { Puzzle } from '../play/puzzle.ts';
import { MAX_WEIGHT } from '../play/score.ts';
import { SEC_PER_LEVEL } from '../tiles/levels.ts';
import { drawLearningMaze } from './draw.ts';
import type { LearningMaze } from './generate.ts';
import { latticeOf } from './grid.ts';
import { neighboursOf } from './route.ts';

/** Where there is a time limit, it allows about this long for a step. */
const SECONDS_TO_THINK = { trail: 8, quiz: 20 };

/** Every cell is open to all its neighbours, and the steps that are not right are slips. */
export function planOf(learning: LearningMaze): FloorPlan {
  const {
    options,
    size,
    cells,
    entrance,
    exit,
    title,
    instruction,
    labels,
    questions,
    answers,
    steps,
  } = learning;
  const isInner = Uint8Array.from(cells.across, (beyond) => Number(beyond !== OUTSIDE));
  // On a trail the pupil may walk back out of a dead end.
  const right = new Set(
    steps.flatMap(([from, to]) => (answers ? `${from} ${to}` : [`${from} ${to}`, `${to} ${from}`])),
  );
  const ways =
    answers?.map(({ from, to }) => [from, to] as const) ??
    neighboursOf(cells).flatMap((all, from) => all.map((to) => [from, to] as const));
  const { width, height } = latticeOf(options.tiling, size);
  return {
    tiling: options.tiling,
    width,
    height,
    passages: passageGraph(cells, isInner),
    x: cells.x,
    y: cells.y,
    crossings: new Map(),
    start: entrance.cell,
    doors: [exit.cell],
    title,
    instruction,
    labels,
    questions,
    answers,
    slips: ways.filter(([from, to]) => !right.has(`${from} ${to}`)),
  };
}

export function learningPuzzle(learning: LearningMaze): Puzzle {
  const seconds = (learning.route.length - 1) * SECONDS_TO_THINK[learning.options.kind];
  const weight = Math.min(MAX_WEIGHT, Math.ceil(seconds / SEC_PER_LEVEL));
  const look = { screen: () => drawLearningMaze(learning) };
  return {
    ...floorPuzzle(planOf(learning), look, { weight }),
    print: (wanted) => drawLearningMaze(learning, wanted),
  };
}
