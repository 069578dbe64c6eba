import type { Stencil } from '../stencil.ts';
import type { Bitmap } from './bitmap.ts';
import { addBridges } from './bridges.ts';

/** A mask is lost when its mean stroke is fewer cells wide than this, or it has too few cells. */
const LEAST = { stroke: 1.8, cells: 60 };
const USUAL_CELLS = 1200;

/** `hasPixelCells` says that a cell can be exactly a pixel, and so show the finest line. */
export function maskStencil(bitmap: Bitmap, hasPixelCells: boolean): Stencil {
  const { width, height, pixels } = bitmap;
  const isInked = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && pixels[y * width + x] === 1;
  let area = 0;
  let perimeter = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isInked(x, y)) continue;
      area++;
      // Every run of ink, across or down, has two ends.
      perimeter += 2 * (Number(!isInked(x - 1, y)) + Number(!isInked(x, y - 1)));
    }
  }
  const meanStroke = (2 * area) / perimeter;
  const legible = Math.max(LEAST.stroke / meanStroke, Math.sqrt(LEAST.cells / area));
  const leastScale = hasPixelCells ? Math.min(1, legible) : legible;
  return {
    width,
    height,
    area,
    leastScale,
    usualScale: Math.max(leastScale, Math.min(1, Math.sqrt(USUAL_CELLS / area))),
    cut(slots, { x, y, scale }) {
      const used = new Uint8Array(slots.count);
      for (let slot = 0; slot < slots.count; slot++) {
        const [column, row] = [(slots.x[slot] - x) / scale, (slots.y[slot] - y) / scale];
        used[slot] = Number(isInked(Math.floor(column), Math.floor(row)));
      }
      addBridges(slots, used);
      return { used };
    },
  };
}
