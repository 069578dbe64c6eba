/** What the engine offers. The page passes it in, so that the island does not load the generators. */
import { ALGORITHMS, type Algorithm } from '#engine/tiles/generate/algorithms/index.ts';
import { SHAPES } from '#engine/tiles/generate/shapes.ts';
import { MAZE_ALGORITHMS, type MazeAlgorithm } from '#engine/cells/algorithms/index.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';

interface Choices {
  readonly shapes: readonly string[];
  /** Each value with its words. */
  readonly algorithms: readonly (readonly [string, string])[];
}

export type ChoicesByKind = Readonly<Record<'maze' | 'schema', Choices>>;

const ALGORITHM_WORDS: Readonly<Partial<Record<Algorithm | MazeAlgorithm, string>>> = {
  backtracker: 'Backtracker: long, winding corridors',
  prim: 'Prim: many short dead ends',
  kruskal: 'Kruskal: short, even branches',
  wilson: 'Wilson: every maze equally likely',
  eller: 'Eller: built row by row',
  'hunt-and-kill': 'Hunt and kill: few dead ends',
  division: 'Division: long straight walls',
  sidewinder: 'Sidewinder: easy upwards',
  'binary-tree': 'Binary tree: a diagonal grain',
  'growing-tree': 'Growing tree: both long and short branches',
  'aldous-broder': 'Aldous-Broder: a random walk',
};

const withWords = (name: Algorithm | MazeAlgorithm): [string, string] => [
  name,
  ALGORITHM_WORDS[name] ?? name,
];

export const CHOICES: ChoicesByKind = {
  maze: { shapes: MAZE_SHAPES, algorithms: MAZE_ALGORITHMS.map(withWords) },
  schema: { shapes: SHAPES, algorithms: ALGORITHMS.map(withWords) },
};
