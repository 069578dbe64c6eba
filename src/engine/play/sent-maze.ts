/** A maze as plain data, from which a page and a referee both rebuild the same course. */
import type { MazeObject } from '../cells/maze-object.ts';
import type { Box, Layer, TextLine } from '../drawing/drawing.ts';
import type { SchemaObject } from '../tiles/schema-object.ts';

export interface PlanObject extends Pick<
  MazeObject,
  'cells' | 'passages' | 'start' | 'doors' | 'bestSteps' | 'figures'
> {
  tiling: string;
  width: number;
  height: number;
  rings?: number;
  par?: number;
  keys?: { cell: number; lock: number }[];
  gates?: { cell: number; lock: number }[];
  mud?: number[];
  dark?: true;
  title?: string;
  instruction?: string;
  labels?: string[];
  questions?: string[];
  answers?: { from: number; to: number; text: string }[];
  slips?: [number, number][];
  drawing: {
    box: Box;
    /** Each path is SVG path data. */
    layers: (Omit<Layer, 'path'> & { path: string })[];
    texts?: TextLine[];
    /** In the dark, each cell's. */
    outlines?: string[];
  };
}

/** It has `schema` or `maze`. One of the ten levels needs no `weight`, since its level is that. */
export interface SentMaze {
  schema?: SchemaObject;
  maze?: PlanObject;
  weight?: number;
}
