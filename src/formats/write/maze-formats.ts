/** The files that a maze of cells can be written as. */
import { drawMaze } from '#engine/drawing/maze.ts';
import { toSvg } from '#engine/drawing/svg.ts';
import { toMazeObject } from '#engine/cells/maze-object.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { pngWithRecipe, svgWithRecipe } from '../file-recipe.ts';
import { FORMATS, type Format, type FormatName } from './formats.ts';
import { toPng } from './png.ts';

export interface MazeFormat extends Omit<Format, 'write'> {
  readonly write: (maze: Maze, details?: { solution?: boolean }) => ReturnType<Format['write']>;
}

/** It throws an `OptionError` for a maze that has no schema. */
function asTiles(format: Format): MazeFormat {
  return { ...format, write: (maze, details) => format.write(mazeToSchema(maze), details) };
}

const recipeOf = ({ options }: Maze): string => `?${mazeOptionsToQuery(options)}`;

export function formatMazeSvg(maze: Maze, { solution = false } = {}): string {
  const title = `A ${maze.options.tiling} maze of ${maze.count} cells`;
  const svg = toSvg(drawMaze(maze, { solution }), solution ? `${title}, with its solution` : title);
  return svgWithRecipe(svg, recipeOf(maze));
}

export const MAZE_FORMATS: Readonly<Record<FormatName, MazeFormat>> = {
  txt: asTiles(FORMATS.txt),
  json: {
    ...FORMATS.json,
    write: (maze, details) => `${JSON.stringify(toMazeObject(maze, details))}\n`,
  },
  csv: asTiles(FORMATS.csv),
  svg: { ...FORMATS.svg, write: formatMazeSvg },
  png: {
    ...FORMATS.png,
    write: (maze, details) => pngWithRecipe(toPng(drawMaze(maze, details)), recipeOf(maze)),
  },
  tmj: asTiles(FORMATS.tmj),
};
