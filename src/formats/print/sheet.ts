/** A page as plain data, in points from its top left. The PDF and the preview both paint this. */
import { rgbOf, type Box, type Size } from '#engine/drawing/drawing.ts';

export const BLACK = '#000000';
export const WHITE = '#ffffff';
export const POINTS_PER_MM = 72 / 25.4;

/** SVG path data, with its paint. Lines have round ends and corners. */
export interface Shape {
  readonly data: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly lineWidth?: number;
}

export interface Text {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  readonly size: number;
  readonly colour: string;
}

/** Shapes in units of their own, of which `view` is fitted into `box`. */
export interface Figure {
  readonly kind: 'figure';
  readonly shapes: readonly Shape[];
  readonly view: Box;
  readonly box: Box;
}

export interface Link {
  readonly kind: 'link';
  readonly url: string;
  readonly box: Box;
}

export type Item = Text | Figure | Link;

export interface Sheet {
  readonly size: Size;
  /** From the bottom up. */
  readonly items: readonly Item[];
}

/** A shape in the sheet's own units. */
export function onSheet(size: Size, shape: Shape): Figure {
  const page = { x: 0, y: 0, ...size };
  return { kind: 'figure', shapes: [shape], view: page, box: page };
}

/** The mean of red, green and blue above which a colour is a tint, and not an ink. */
const LIGHTEST_INK = 140;

/** Inks turn black and tints white, so that a picture becomes an outline to colour in. */
export function inBlack({ size, items }: Sheet): Sheet {
  const plain = (colour: string): string =>
    rgbOf(colour).reduce((sum, part) => sum + part) / 3 > LIGHTEST_INK ? WHITE : BLACK;
  const plainShape = (shape: Shape): Shape => ({
    ...shape,
    fill: shape.fill && plain(shape.fill),
    stroke: shape.stroke && plain(shape.stroke),
  });
  const plainItem = (item: Item): Item => {
    if (item.kind === 'text') return { ...item, colour: BLACK };
    return item.kind === 'figure' ? { ...item, shapes: item.shapes.map(plainShape) } : item;
  };
  return { size, items: items.map(plainItem) };
}
