import { rounded } from '../drawing/paths.ts';
import type { Terrain } from '../play/effort.ts';
import { mazeFigures, type MazeFigures } from './figures.ts';
import { isUnder, solveMaze, type Maze } from './maze.ts';
import type { Tiling } from './tilings/index.ts';

/** A maze as the API sends it. Cells are named by their index in `cells`. */
export interface MazeObject {
  tiling: Tiling;
  seed: string;
  level?: number;
  /** The centres, in units of about one cell. A crossing is two cells, and one is `under`. */
  cells: { x: number; y: number; under?: true }[];
  /** Each once, with the lower cell first. */
  passages: [number, number][];
  start: number;
  doors: number[];
  bestSteps: number;
  figures: MazeFigures;
  /** The cells of a best route, with the start and the door. */
  solution?: number[];
}

export function graphObject(
  { passages: graph, x, y }: Terrain,
  isLower: (cell: number) => boolean,
): Pick<MazeObject, 'cells' | 'passages'> {
  const { count, firstSide, across } = graph;
  const cells: MazeObject['cells'] = [];
  const passages: MazeObject['passages'] = [];
  for (let cell = 0; cell < count; cell++) {
    const centre = { x: rounded(x[cell]), y: rounded(y[cell]) };
    cells.push(isLower(cell) ? { ...centre, under: true } : centre);
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
      if (across[side] > cell) passages.push([cell, across[side]]);
    }
  }
  return { cells, passages };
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
