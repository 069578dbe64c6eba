import type { Bitmap } from '#engine/cells/masks/bitmap.ts';

/** The smallest part that holds every set pixel, or nothing if none is set. */
export function trimmed({ width, height, pixels }: Bitmap): Bitmap | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    if (!row.includes(1)) continue;
    [left, right] = [Math.min(left, row.indexOf(1)), Math.max(right, row.lastIndexOf(1))];
    [top, bottom] = [Math.min(top, y), y];
  }
  if (bottom < 0) return undefined;
  const size = { width: right - left + 1, height: bottom - top + 1 };
  const part = new Uint8Array(size.width * size.height);
  for (let y = top; y <= bottom; y++) {
    part.set(pixels.subarray(y * width + left, y * width + right + 1), (y - top) * size.width);
  }
  return { ...size, pixels: part };
}

/** The pixels of one value that can be reached from `sources`, with no diagonal step. */
function reach(
  { width, pixels }: Bitmap,
  sources: number[],
  value: number,
  seen: Uint8Array,
): number[] {
  const found: number[] = [];
  const visit = (pixel: number): void => {
    if (pixels[pixel] !== value || seen[pixel]) return;
    seen[pixel] = 1;
    found.push(pixel);
  };
  sources.forEach(visit);
  for (const pixel of found) {
    if (pixel % width > 0) visit(pixel - 1);
    if (pixel % width < width - 1) visit(pixel + 1);
    if (pixel >= width) visit(pixel - width);
    if (pixel + width < pixels.length) visit(pixel + width);
  }
  return found;
}

/** With all that an outline encloses set too. */
export function filled(bitmap: Bitmap): Bitmap {
  const { width, height, pixels } = bitmap;
  const edge: number[] = [];
  for (let x = 0; x < width; x++) edge.push(x, pixels.length - 1 - x);
  for (let y = 0; y < height; y++) edge.push(y * width, (y + 1) * width - 1);
  const outside = new Uint8Array(pixels.length);
  reach(bitmap, edge, 0, outside);
  return { width, height, pixels: outside.map((isOutside) => 1 - isOutside) };
}

/** Without the islands that are smaller than `share` of the largest. */
export function withoutSpecks(bitmap: Bitmap, share: number): Bitmap {
  const seen = new Uint8Array(bitmap.pixels.length);
  const islands: number[][] = [];
  bitmap.pixels.forEach((value, pixel) => {
    if (value && !seen[pixel]) islands.push(reach(bitmap, [pixel], 1, seen));
  });
  const least = share * islands.reduce((most, { length }) => Math.max(most, length), 0);
  const specks = islands.filter(({ length }) => length < least);
  for (const pixel of specks.flat()) seen[pixel] = 0;
  return { ...bitmap, pixels: seen };
}

/** At most `side` pixels a side. A pixel is set if at least `share` of those that it replaces were. */
export function shrunk(bitmap: Bitmap, side: number, share: number): Bitmap {
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const [set, all] = [new Uint32Array(width * height), new Uint32Array(width * height)];
  for (let y = 0, pixel = 0; y < bitmap.height; y++) {
    const first = Math.floor((y * height) / bitmap.height) * width;
    for (let x = 0; x < bitmap.width; x++, pixel++) {
      const target = first + Math.floor((x * width) / bitmap.width);
      set[target] += bitmap.pixels[pixel];
      all[target]++;
    }
  }
  const pixels = Uint8Array.from(set, (count, at) => Number(count >= share * all[at]));
  return { width, height, pixels };
}
