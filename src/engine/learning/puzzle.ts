/** A learning maze to be played, and as the API sends it. */
import { floorPlanOf } from '../cells/course.ts';
import { toMazeObject, type MazeObject } from '../cells/maze-object.ts';
import type { FloorPlan } from '../play/floor-plan.ts';
import { floorPuzzle } from '../play/floor-puzzle.ts';
import { graphObject } from '../play/graph-object.ts';
import { OUTSIDE, passageGraph } from '../play/graph.ts';
import type { Puzzle } from '../play/puzzle.ts';
import { MAX_WEIGHT } from '../play/score.ts';
import { SEC_PER_LEVEL } from '../tiles/levels.ts';
import { drawLearningMaze } from './draw.ts';
import type { LearningMaze } from './generate.ts';
import type { Answer } from './quiz.ts';
import { neighboursOf } from './route.ts';
import type { LearningKind } from './topics/index.ts';

/** Where there is a time limit, it allows about this long for a step. */
const SECONDS_TO_THINK = { trail: 8, quiz: 20 };

/** Every cell is open to all its neighbours, and the steps that are not right are slips. */
function planOf(learning: LearningMaze): FloorPlan {
  const { maze, title, instruction, labels, questions, answers, steps } = learning;
  const isInner = Uint8Array.from(maze.across, (beyond) => Number(beyond !== OUTSIDE));
  // On a trail the pupil may walk back out of a dead end.
  const right = new Set(
    steps.flatMap(([from, to]) => (answers ? `${from} ${to}` : [`${from} ${to}`, `${to} ${from}`])),
  );
  const ways =
    answers?.map(({ from, to }) => [from, to] as const) ??
    neighboursOf(maze).flatMap((all, from) => all.map((to) => [from, to] as const));
  return {
    ...floorPlanOf({ ...maze, passages: passageGraph(maze, isInner) }),
    title,
    instruction,
    labels,
    questions,
    answers,
    slips: ways.filter(([from, to]) => !right.has(`${from} ${to}`)),
  };
}

export function learningPuzzle(learning: LearningMaze): Puzzle {
  const seconds = learning.maze.bestSteps * SECONDS_TO_THINK[learning.options.kind];
  const weight = Math.min(MAX_WEIGHT, Math.ceil(seconds / SEC_PER_LEVEL));
  const look = { screen: () => drawLearningMaze(learning) };
  return {
    ...floorPuzzle(planOf(learning), look, { weight }),
    print: (wanted) => drawLearningMaze(learning, wanted),
  };
}

/** `passages` joins every cell to all its neighbours. `figures` are those of the right steps. */
export interface LearningObject extends MazeObject {
  kind: LearningKind;
  topic: string;
  title: string;
  instruction: string;
  /** One text for each cell. */
  labels: string[];
  answers?: Answer[];
}

export function toLearningObject(
  learning: LearningMaze,
  { solution = false } = {},
): LearningObject {
  const { options, title, instruction, maze, labels, answers } = learning;
  const { kind, topic, level } = options;
  return {
    kind,
    topic,
    title,
    instruction,
    ...(level !== undefined && { level }),
    ...toMazeObject(maze, { solution }),
    ...graphObject(planOf(learning), () => false),
    labels: [...labels],
    ...(answers && { answers: [...answers] }),
  };
}
