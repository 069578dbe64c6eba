import { graphObject, type GraphObject } from '../play/graph-object.ts';
import { mazeFigures, type MazeFigures } from './figures.ts';
import { isUnder, solveMaze, type Maze } from './maze.ts';
import type { Tiling } from './tilings/index.ts';

/** A maze as the API sends it. Cells are named by their index in `cells`. */
export interface MazeObject extends GraphObject {
  tiling: Tiling;
  seed: string;
  level?: number;
  start: number;
  doors: number[];
  bestSteps: number;
  figures: MazeFigures;
  /** The cells of a best route, with the start and the door. */
  solution?: number[];
}

export function toMazeObject(maze: Maze, { solution = false } = {}): MazeObject {
  const { tiling, seed, level } = maze.options;
  return {
    tiling,
    seed,
    ...(level !== undefined && { level }),
    ...graphObject(maze, (cell) => isUnder(maze, cell)),
    start: maze.start,
    doors: [...maze.doors],
    bestSteps: maze.bestSteps,
    figures: mazeFigures(maze),
    ...(solution && { solution: solveMaze(maze) }),
  };
}
