/** Thins a mask to the lines along its middle. */
import { isOnRidge, type Plane } from './planes.ts';

/** Clockwise from the top, so the even ones are the sides. */
const ringOf = (width: number): number[] => [
  -width,
  1 - width,
  1,
  1 + width,
  width,
  width - 1,
  -1,
  -1 - width,
];

/** For each pattern of neighbours, whether taking the pixel away parts nothing and opens no hole. */
const IS_SIMPLE = Array.from({ length: 256 }, (_, pattern) => {
  const has = (nth: number): boolean => (pattern & (1 << (nth % 8))) !== 0;
  return [0, 2, 4, 6].filter((side) => !has(side) && (has(side + 1) || has(side + 2))).length === 1;
});

/**
 * Lines of pixels that run from end or fork to end or fork. `depth` is each pixel's distance from
 * the mask's edge, which must not touch the plane's. A line reaches each of the `kept` pixels, and
 * twigs of fewer than `shortest` pixels are left out.
 */
export function skeletonOf(
  { width, data: mask }: Plane,
  depth: Float32Array,
  shortest: number,
  kept: readonly number[] = [],
): number[][] {
  const data = mask.slice();
  const ring = ringOf(width);
  const byDepth: (number[] | undefined)[] = [];
  data.forEach(
    (isSet, pixel) => isSet && (byDepth[Math.round(4 * depth[pixel])] ??= []).push(pixel),
  );
  let pixels = byDepth.flatMap((some) => some ?? []);

  function peel(stays: (pixel: number, pattern: number) => boolean): void {
    for (let before = Infinity; pixels.length < before;) {
      before = pixels.length;
      pixels = pixels.filter((pixel) => {
        let pattern = 0;
        for (let nth = 0; nth < 8; nth++) pattern |= data[pixel + ring[nth]] << nth;
        if (IS_SIMPLE[pattern] && !kept.includes(pixel) && !stays(pixel, pattern)) data[pixel] = 0;
        return data[pixel];
      });
    }
  }
  const isEnd = (_: number, pattern: number): boolean => (pattern & (pattern - 1)) === 0;
  /** A step across a corner counts only where there is no way round it. */
  const neighboursOf = (pixel: number): number[] =>
    ring.flatMap((step, nth) => {
      const hasWayRound =
        nth % 2 && (data[pixel + ring[nth - 1]] || data[pixel + ring[(nth + 1) % 8]]);
      return data[pixel + step] && !hasWayRound ? pixel + step : [];
    });

  peel((pixel) => isOnRidge(depth, width, pixel));
  peel(isEnd);
  const isTip = (pixel: number): boolean =>
    neighboursOf(pixel).length === 1 && !kept.includes(pixel);
  const twigs = linesOf(pixels, neighboursOf, kept).flatMap((line) => {
    const [first, last] = [line[0], line[line.length - 1]].map(isTip);
    if (line.length >= shortest || first === last) return [];
    return first ? line.slice(0, -1) : line.slice(1);
  });
  for (const pixel of twigs) data[pixel] = 0;
  pixels = pixels.filter((pixel) => data[pixel]);
  peel(isEnd);
  return linesOf(pixels, neighboursOf, kept);
}

function linesOf(
  pixels: number[],
  neighboursOf: (pixel: number) => number[],
  kept: readonly number[],
): number[][] {
  const left = new Map(pixels.map((pixel) => [pixel, neighboursOf(pixel)]));
  const stops = new Set([...kept, ...pixels.filter((pixel) => left.get(pixel)?.length !== 2)]);
  const lines: number[][] = [];
  // What is left once every stop is done are closed rings.
  for (const first of [...stops, ...pixels]) {
    for (let next = left.get(first)?.pop(); next !== undefined; next = left.get(first)?.pop()) {
      const line = [first];
      for (let at: number | undefined = next; at !== undefined;) {
        const ways: number[] = left.get(at) ?? [];
        ways.splice(ways.indexOf(line[line.length - 1]), 1);
        line.push(at);
        at = stops.has(at) || at === first ? undefined : ways.pop();
      }
      lines.push(line);
    }
  }
  return lines;
}
