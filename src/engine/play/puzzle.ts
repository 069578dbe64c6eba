/** A maze of any kind, ready to be played, drawn, scored and sent. */
import type { Drawing, Layer } from '../drawing/drawing.ts';
import type { ScreenDrawing } from '../drawing/screen.ts';
import type { Area } from '../drawing/walls.ts';
import type { Schema } from '../tiles/schema.ts';
import type { Course, Spot } from './course.ts';
import type { FloorPlan } from './floor-plan.ts';
import type { SentMaze } from './sent-maze.ts';

export interface Puzzle {
  readonly course: Course;
  /** The moves of a best route. */
  readonly solution: string;
  /** What that route counts for, with its mud. */
  readonly bestSteps: number;
  /** The steps that earn three stars: the best, or in the dark those of a model explorer. */
  readonly par: number;
  /** The level that it scores as, which also sets its time limit. It may take a search. */
  readonly weight: () => number;
  /** Of a large one, a page asks only for the area in view. */
  readonly draw: (area?: Area) => ScreenDrawing;
  /** What lies over the drawing, and changes as keys are picked up. */
  readonly overlay?: (at: Spot) => readonly Layer[];
  /** In the dark: a cell's outline as SVG path data, for the lantern to light. */
  readonly outlineOf?: (cell: number) => string;
  readonly print: (look?: { solution?: boolean }) => Drawing;
  /** As a referee hands it out, with no seed and no solution. */
  readonly send: () => SentMaze;
  /** It has one of these two. */
  readonly schema?: Schema;
  readonly plan?: FloorPlan;
}

/** All of it as it is before the first step, with every key in its place. */
export function drawWhole({ draw, overlay, course }: Puzzle): ScreenDrawing {
  const drawing = draw();
  return { ...drawing, layers: [...drawing.layers, ...(overlay?.(course.start) ?? [])] };
}

/** Does the work at the first call only. */
export function once<Value>(work: () => Value): () => Value {
  let done: { value: Value } | undefined;
  return () => (done ??= { value: work() }).value;
}
