import type { Random } from '#engine/random.ts';
import type { CellGrid } from '../cell-grid.ts';
import { backtracker } from './backtracker.ts';
import { binaryTree } from './binary-tree.ts';
import { division } from './division.ts';
import { eller } from './eller.ts';
import { huntAndKill } from './hunt-and-kill.ts';
import { kruskal } from './kruskal.ts';
import { prim } from './prim.ts';
import { sidewinder } from './sidewinder.ts';
import { wilson } from './wilson.ts';

interface AlgorithmRule {
  /** Makes a perfect maze of blank cells: one route between any two. */
  readonly carve: (cells: CellGrid, random: Random) => void;
  /** The others work on whole rows or rooms, and so need a rectangle. */
  readonly followsShapes: boolean;
}

export const ALGORITHM_TABLE = {
  backtracker: { carve: backtracker, followsShapes: true },
  prim: { carve: prim, followsShapes: true },
  kruskal: { carve: kruskal, followsShapes: true },
  wilson: { carve: wilson, followsShapes: true },
  eller: { carve: eller, followsShapes: false },
  'hunt-and-kill': { carve: huntAndKill, followsShapes: true },
  division: { carve: division, followsShapes: false },
  sidewinder: { carve: sidewinder, followsShapes: false },
  'binary-tree': { carve: binaryTree, followsShapes: false },
} as const satisfies Record<string, AlgorithmRule>;

export type Algorithm = keyof typeof ALGORITHM_TABLE;
export const ALGORITHMS = Object.keys(ALGORITHM_TABLE) as readonly Algorithm[];
