import { pathData, rectangle } from '#engine/drawing/paths.ts';
import type { Bitmap } from '#engine/cells/masks/bitmap.ts';

/** SVG path data that covers the set pixels, in runs along each row. */
export function silhouettePath({ width, height, pixels }: Bitmap): string {
  return pathData((pen) => {
    for (let y = 0; y < height; y++) {
      const row = pixels.subarray(y * width, (y + 1) * width).join('');
      for (const run of row.matchAll(/1+/g)) rectangle(pen, run.index, y, run[0].length, 1);
    }
  });
}
