/** The files that a maze of cells can be written as. */
import { drawMaze, formatMazeSvg } from '#engine/drawing/maze.ts';
import { toMazeObject } from '#engine/cells/maze-object.ts';
import type { Maze } from '#engine/cells/maze.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { FORMATS, type Format, type FormatName } from './formats.ts';
import { toPng } from './png.ts';

export interface MazeFormat extends Omit<Format, 'write'> {
  readonly write: (maze: Maze, details?: { solution?: boolean }) => ReturnType<Format['write']>;
}

/** It throws an `OptionError` for a maze that has no schema. */
function asTiles(format: Format): MazeFormat {
  return { ...format, write: (maze, details) => format.write(mazeToSchema(maze), details) };
}

export const MAZE_FORMATS: Readonly<Record<FormatName, MazeFormat>> = {
  txt: asTiles(FORMATS.txt),
  json: {
    ...FORMATS.json,
    write: (maze, details) => `${JSON.stringify(toMazeObject(maze, details))}\n`,
  },
  csv: asTiles(FORMATS.csv),
  svg: { ...FORMATS.svg, write: formatMazeSvg },
  png: { ...FORMATS.png, write: (maze, details) => toPng(drawMaze(maze, details)) },
  tmj: asTiles(FORMATS.tmj),
};
