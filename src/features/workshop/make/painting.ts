/** The outline that is painted by hand. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import type { Position } from '#engine/tiles/schema.ts';
import type { Bitmap } from '#engine/cells/masks/bitmap.ts';

export const PAINTING_SIDE = 28;
const BRUSH_REACH = 1;

const paintingOf = (pixels: Uint8Array): Bitmap => ({
  width: PAINTING_SIDE,
  height: PAINTING_SIDE,
  pixels,
});

export const EMPTY_PAINTING = paintingOf(new Uint8Array(PAINTING_SIDE ** 2));

const store = saved(
  'workshop/painting',
  v.pipe(v.string(), v.length(PAINTING_SIDE ** 2), v.regex(/^[01]*$/)),
);

export function savedPainting(): Bitmap {
  const digits = store.load();
  return digits ? paintingOf(Uint8Array.from(digits, Number)) : EMPTY_PAINTING;
}

export function savePainting({ pixels }: Bitmap): void {
  store.update(() => pixels.join(''));
}

/** With a square brush drawn along a line, which sets its pixels to `value`. */
export function stroked(painting: Bitmap, from: Position, to: Position, value: number): Bitmap {
  const pixels = painting.pixels.slice();
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const span = (centre: number): number[] => [
    Math.max(0, Math.round(centre) - BRUSH_REACH),
    Math.min(PAINTING_SIDE, Math.round(centre) + BRUSH_REACH + 1),
  ];
  for (let step = 0; step <= steps; step++) {
    const [left, right] = span(from.x + ((to.x - from.x) * step) / steps);
    const [top, bottom] = span(from.y + ((to.y - from.y) * step) / steps);
    for (let y = top; y < bottom; y++)
      pixels.fill(value, y * PAINTING_SIDE + left, y * PAINTING_SIDE + right);
  }
  return paintingOf(pixels);
}
