import { checkChoice } from '#engine/option-error.ts';
import type { Move } from '#engine/tiles/moves.ts';
import type { Route } from '#engine/tiles/route.ts';
import { positionOf, type Schema } from '#engine/tiles/schema.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { mazeSpace, schemaSpace, type SearchSpace } from './search-space.ts';
import { SOLVER_TABLE, SOLVERS, type Solver } from './index.ts';
import { Search, type SearchWatcher } from './search.ts';

export interface Solved {
  readonly solved: true;
  /** The length of the route, which need not be a shortest one. */
  readonly steps: number;
  /** How many different cells or tiles the solver went to. */
  readonly visited: number;
}

export interface Unsolved {
  readonly solved: false;
  /** After `went_round` another solver may still find a route. */
  readonly reason: 'no_route' | 'went_round';
  readonly message: string;
  readonly visited: number;
}

/** `cells` are those of the route, from the start to a door. */
export type MazeAttempt = (Solved & { readonly cells: readonly number[] }) | Unsolved;
export type SchemaAttempt = (Solved & Route) | Unsolved;

const MESSAGES = {
  no_route: 'No door can be reached from the start.',
  went_round: 'The wall follower came back to where it began: no door lies along its wall.',
};

export function runSolver(
  space: SearchSpace,
  solver: Solver,
  watcher?: SearchWatcher,
): MazeAttempt {
  const search = new Search(space, watcher);
  const outcome = SOLVER_TABLE[checkChoice('algorithm', solver, SOLVERS)](search);
  const { visited } = search;
  return Array.isArray(outcome)
    ? { solved: true, steps: outcome.length - 1, visited, cells: outcome }
    : { solved: false, reason: outcome, message: MESSAGES[outcome], visited };
}

/** What one of the `SOLVERS` makes of a maze. Throws an `OptionError` for any other name. */
export function solveMazeWith(maze: Maze, solver: Solver): MazeAttempt {
  return runSolver(mazeSpace(maze), solver);
}

/** The same for a schema, in tiles. */
export function solveSchemaWith(schema: Schema, solver: Solver): SchemaAttempt {
  const attempt = runSolver(schemaSpace(schema), solver);
  if (!attempt.solved) return attempt;
  const { cells, ...figures } = attempt;
  const moves = cells.slice(1).map((tile, step) => moveBy(tile - cells[step], schema.width));
  return { ...figures, moves: moves.join(''), door: positionOf(cells[moves.length], schema.width) };
}

function moveBy(offset: number, width: number): Move {
  if (Math.abs(offset) === width) return offset < 0 ? 'U' : 'D';
  return offset < 0 ? 'L' : 'R';
}
