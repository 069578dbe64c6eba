/** A learning maze as the API sends it, and as an SVG. */
import { mazeFigures } from '../cells/figures.ts';
import type { MazeObject } from '../cells/maze-object.ts';
import { toSvg } from '../drawing/svg.ts';
import { graphObject } from '../play/graph-object.ts';
import { passageGraph, sideTowards } from '../play/graph.ts';
import { drawLearningMaze } from './draw.ts';
import type { LearningMaze } from './generate.ts';
import { planOf } from './puzzle.ts';
import type { Answer } from './quiz.ts';
import type { LearningKind } from './topics/index.ts';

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
  const { options, title, instruction, cells, route, steps, labels, answers } = learning;
  const { kind, topic, tiling, seed, level } = options;
  const plan = planOf(learning);
  const isRight = new Uint8Array(cells.across.length);
  for (const [from, to] of steps) {
    isRight[sideTowards(cells, from, to)] = isRight[sideTowards(cells, to, from)] = 1;
  }
  return {
    kind,
    topic,
    title,
    instruction,
    tiling,
    seed,
    ...(level !== undefined && { level }),
    ...graphObject(plan, () => false),
    start: plan.start,
    doors: [...plan.doors],
    bestSteps: route.length - 1,
    figures: mazeFigures({ ...plan, passages: passageGraph(cells, isRight) }),
    labels: [...labels],
    ...(answers && { answers: [...answers] }),
    ...(solution && { solution: [...route] }),
  };
}

export function formatLearningSvg(learning: LearningMaze, { solution = false } = {}): string {
  return toSvg(drawLearningMaze(learning, { solution }), learning.instruction);
}
