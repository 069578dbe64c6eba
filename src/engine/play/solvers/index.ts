import { astar } from './astar.ts';
import { bfs } from './bfs.ts';
import { bidirectional } from './bidirectional.ts';
import { deadEndFilling } from './dead-end-filling.ts';
import { dfs } from './dfs.ts';
import { greedy } from './greedy.ts';
import type { Outcome, Search } from './search.ts';
import { wallFollower } from './wall-follower.ts';

/** Each works on any space, and ends on every one. */
export const SOLVER_TABLE = {
  bfs,
  dfs,
  astar,
  greedy,
  bidirectional,
  'wall-follower': wallFollower,
  'dead-end-filling': deadEndFilling,
} satisfies Record<string, (search: Search) => Outcome>;

export type Solver = keyof typeof SOLVER_TABLE;
export const SOLVERS = Object.keys(SOLVER_TABLE) as readonly Solver[];
