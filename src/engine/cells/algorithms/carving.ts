import type { Random } from '#engine/random.ts';
import { OUTSIDE, type Graph } from '#engine/play/graph.ts';

/** Takes down the wall on one side of a cell. Every passage of a maze is opened by one call. */
export type Open = (cell: number, side: number) => void;

/** Is told what an algorithm does, and can't change it. */
export interface CarvingWatcher {
  /** A step ends at this cell. `waiting` are the cells that the algorithm means to come back to. */
  step(cell: number, waiting?: Iterable<number>): void;
  open: Open;
}

export const NO_SIDE = -1;

/** Far more than a random walk needs in a plump maze. In a thin one it needs its length squared. */
const WALK_STEPS = { perCell: 400, most: 50_000_000 };

/** A maze in the making: all that an algorithm may see and do. The graph is connected. */
export class Carving {
  readonly graph: Graph;
  readonly random: Random;
  readonly open: Open;
  readonly watcher?: CarvingWatcher;
  /** The cells that belong to the maze so far, in the order in which they came. */
  readonly reached: Int32Array;
  reachedCount = 0;
  private readonly isReached: Uint8Array;
  private readonly choices: number[] = [];

  constructor(graph: Graph, random: Random, open: Open, watcher?: CarvingWatcher) {
    this.graph = graph;
    this.random = random;
    this.open = open;
    this.watcher = watcher;
    this.reached = new Int32Array(graph.count);
    this.isReached = new Uint8Array(graph.count);
  }

  /** The steps that an algorithm may spend on random walks. */
  get walkBudget(): number {
    return Math.min(WALK_STEPS.most, WALK_STEPS.perCell * this.graph.count);
  }

  has(cell: number): boolean {
    return this.isReached[cell] === 1;
  }

  reach(cell: number): number {
    this.isReached[cell] = 1;
    this.reached[this.reachedCount++] = cell;
    return cell;
  }

  /** The maze's first cell. If it has none yet, one is picked at random. */
  begin(): number {
    return this.reachedCount ? this.reached[0] : this.reach(this.random.below(this.graph.count));
  }

  /** Opens a side, and returns the cell beyond it, which is new to the maze. */
  advance(cell: number, side: number): number {
    this.open(cell, side);
    return this.reach(this.graph.across[side]);
  }

  /** A random side that leads to a cell of the maze, or to a new one. `NO_SIDE` if none does. */
  pickSide(cell: number, to: 'reached' | 'new'): number {
    const { choices, isReached } = this;
    const { firstSide, across } = this.graph;
    const wanted = to === 'reached' ? 1 : 0;
    let count = 0;
    for (let side = firstSide[cell], end = firstSide[cell + 1]; side < end; side++) {
      if (across[side] !== OUTSIDE && isReached[across[side]] === wanted) choices[count++] = side;
    }
    if (count === 0) return NO_SIDE;
    return choices[count === 1 ? 0 : this.random.below(count)];
  }

  /** A random side with a cell beyond it. */
  anySide(cell: number): number {
    const { firstSide, across } = this.graph;
    for (;;) {
      const side = firstSide[cell] + this.random.below(firstSide[cell + 1] - firstSide[cell]);
      if (across[side] !== OUTSIDE) return side;
    }
  }
}
