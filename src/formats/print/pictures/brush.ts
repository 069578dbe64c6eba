/** What the small pictures are drawn with: an ink outline round pale tints, in a square of 100. */
import { INKS, type Box } from '#engine/drawing/drawing.ts';
import type { Shape } from '../sheet.ts';

export const PICTURE_VIEW: Box = { x: 0, y: 0, width: 100, height: 100 };

/** Who stands at the start, and what waits at a door. */
export interface PicturePair {
  readonly title: string;
  readonly instruction: string;
  readonly start: readonly Shape[];
  readonly door: readonly Shape[];
}

/** All pale, so that they print as white in black ink. */
export const TINTS = {
  white: '#ffffff',
  grey: '#d9d5d0',
  pink: '#f9b8c0',
  red: '#f47c66',
  orange: '#ffab52',
  yellow: '#ffdc5e',
  cream: '#fdf0d2',
  tan: '#e9bf8b',
  brown: '#c4946a',
  green: '#93d17d',
  blue: '#a5daf5',
  violet: '#c9b3f0',
} as const;

const OUTLINE = 2.6;
const FINE_LINE = 1.8;

export function patch(tint: keyof typeof TINTS, data: string, lineWidth = OUTLINE): Shape {
  return { data, fill: TINTS[tint], stroke: INKS.walls, lineWidth };
}

export const detail = (tint: keyof typeof TINTS, data: string): Shape =>
  patch(tint, data, FINE_LINE);
export const blush = (data: string): Shape => ({ data, fill: TINTS.pink });
export const solid = (data: string): Shape => ({ data, fill: INKS.walls });
export const line = (data: string): Shape => ({ data, stroke: INKS.walls, lineWidth: OUTLINE });
export const fineLine = (data: string): Shape => ({
  data,
  stroke: INKS.walls,
  lineWidth: FINE_LINE,
});

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 0 1`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** Two eyes with a glint, `apart` either side of `x`. */
export function eyes(x: number, y: number, apart: number): Shape[] {
  return [x - apart, x + apart].flatMap((at) => [
    solid(oval(at, y, 3, 3.5)),
    { data: oval(at + 1, y - 1.25, 1), fill: TINTS.white },
  ]);
}

export function star(x: number, y: number, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, index) => {
    const reach = index % 2 === 0 ? radius : 0.48 * radius;
    const angle = (index * Math.PI) / 5;
    return `${(x + reach * Math.sin(angle)).toFixed(2)} ${(y - reach * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join('L')}z`;
}
