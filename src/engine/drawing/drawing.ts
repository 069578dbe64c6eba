/** What a picture shows. The page, the SVG, the PNG and the PDF are all made from this alone. */
import type { Grid, Position } from '../tiles/schema.ts';
import { DOOR, FLOOR, START, TILES, WALL } from '../tiles/tiles.ts';
import type { Path } from './paths.ts';

export type Size = Pick<Grid, 'width' | 'height'>;
export type Box = Position & Size;

export interface Layer {
  /** It decides the colour. `paper` covers what lies below it, and `edge` bounds an open grid. */
  readonly name: keyof typeof INKS;
  readonly path: Path;
  /** The width of the line, whose ends and corners are round. With none the path is filled. */
  readonly lineWidth?: number;
}

/**
 * One line of text in the walls' ink, with the middle of its baseline at the position. It may be a
 * user's own, in any script.
 */
export interface TextLine extends Position {
  readonly text: string;
  /** The font's size. */
  readonly size: number;
  /** `size` is chosen by estimate. Whatever can measure the text sets it smaller if it is wider. */
  readonly maxWidth: number;
}

export interface Drawing {
  /** The part in view, in the units of the paths. */
  readonly box: Box;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  /** Above the layers. */
  readonly texts?: readonly TextLine[];
  /** Its unit is a whole cell, with slants and curves, so a file gives it more pixels. */
  readonly isFine?: boolean;
}

/** A file is for paper, so it takes the light colours. A page takes those of its theme. */
export const INKS = {
  paper: TILES[FLOOR].colour.light,
  tint: '#f6e3b4',
  walls: TILES[WALL].colour.light,
  edge: TILES[START].colour.light,
  start: TILES[START].colour.light,
  doors: TILES[DOOR].colour.light,
  solution: TILES[FLOOR].visitedColour.light,
  mud: '#a4876a',
  lock0: '#a86a00',
  lock1: '#1d64c8',
  lock2: '#9333b8',
} as const;

/** Browsers space very small type badly, so SVG sets text this much larger and scales it down. */
export const TEXT_ZOOM = 100;

/** The longer side that each format prefers, and the bounds on a unit. */
const PIXELS = { svg: 720, png: 500, leastPerUnit: 2, mostPerUnit: 32 };
const FINE_PIXELS = { svg: 720, png: 1200, leastPerUnit: 6, mostPerUnit: 96 };
/** A PNG has no shades, so small type needs many pixels. */
const TEXT_PIXELS = { svg: 900, png: 1600, leastPerUnit: 6, mostPerUnit: 400 };

/** A whole number, so that all the walls of a grid come out equally thick. */
export function pixelsPerUnit(
  { box, isFine, texts }: Omit<Drawing, 'layers'>,
  format: 'svg' | 'png',
): number {
  const sizes = texts ? TEXT_PIXELS : isFine ? FINE_PIXELS : PIXELS;
  const fitting = Math.floor(sizes[format] / Math.max(box.width, box.height));
  return Math.min(sizes.mostPerUnit, Math.max(sizes.leastPerUnit, fitting));
}

/** Red, green and blue from 0 to 255, of a colour such as `#c93a17`. */
export function rgbOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}
