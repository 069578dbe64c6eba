import type { Position } from '../tiles/schema.ts';
import { greatest, passagesOf, stepsFrom, type Cells, type Graph } from '../play/graph.ts';
import type { MazeOptions } from './options.ts';
import type { Outline } from './shapes/outline.ts';
import { TILING_TABLE } from './tilings/index.ts';
import type { Lattice, MazeSize } from './tilings/lattice.ts';

/** An opening in the outer wall. Its position is its middle. */
export interface Gap extends Position {
  readonly cell: number;
  readonly side: number;
  /** Outwards, and 1 long. */
  readonly facing: Position;
  /** In a shape, how far along its outline the opening begins and ends. */
  readonly stretch?: readonly [from: number, to: number];
}

/** A graph of cells on a tiling, which are numbered from 0. It is plain data, so it can be cloned. */
export interface Maze extends Cells {
  /** They make this maze again. */
  readonly options: MazeOptions;
  /** As it was given, or as a level, shape or mask picked it. */
  readonly size: MazeSize;
  /** Each cell's place in the lattice. The cells under bridges come last, and have none. */
  readonly slots: Int32Array;
  readonly outline?: Outline;
  /** The cells that are not in the mask, and only join its parts. */
  readonly joints?: readonly number[];
  /** For each side, 1 if a passage goes through it. */
  readonly open: Uint8Array;
  /** The same cells, with only those sides. */
  readonly passages: Graph;
  readonly start: number;
  /** To reach any of these cells is to finish. */
  readonly doors: readonly number[];
  /** There is none when the start is inside. */
  readonly entrance?: Gap;
  /** One for each door, except a door at the centre of rings. */
  readonly exits: readonly Gap[];
  readonly bestSteps: number;
}

/** Whether the cell is the lower of the two at a crossing. */
export function isUnder({ slots }: Maze, cell: number): boolean {
  return cell >= slots.length;
}

export function hasCrossings({ count, slots }: Maze): boolean {
  return count > slots.length;
}

export function latticeOf({ options, size }: Maze): Lattice {
  return TILING_TABLE[options.tiling].lattice(size);
}

/** The cells of a best route, from the start to the nearest door. */
export function solveMaze(maze: Maze): number[] {
  const steps = stepsFrom(maze.passages, maze.start);
  const nearest = (cells: readonly number[]): number => greatest(cells, (cell) => -steps[cell]);
  const route = [nearest(maze.doors)];
  for (let step = 0; step < maze.bestSteps; step++) {
    route.push(nearest(passagesOf(maze, route[step])));
  }
  return route.reverse();
}
