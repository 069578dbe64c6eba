import { aldousBroder } from './aldous-broder.ts';
import { backtracker } from './backtracker.ts';
import type { Carving } from './carving.ts';
import { growingTree } from './growing-tree.ts';
import { huntAndKill } from './hunt-and-kill.ts';
import { kruskal } from './kruskal.ts';
import { prim } from './prim.ts';
import { wilson } from './wilson.ts';

/** Each makes a perfect maze of any connected graph: one route between any two cells. */
export const MAZE_ALGORITHM_TABLE = {
  backtracker,
  prim,
  kruskal,
  wilson,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
  'aldous-broder': aldousBroder,
} satisfies Record<string, (carving: Carving) => void>;

export type MazeAlgorithm = keyof typeof MAZE_ALGORITHM_TABLE;
export const MAZE_ALGORITHMS = Object.keys(MAZE_ALGORITHM_TABLE) as readonly MazeAlgorithm[];
