/** Tells ink from paper, whatever the light. */
import type { Box } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { paperOf, type Pixels } from '../pixels.ts';
import { dilated, inverted, quantile, type Plane } from './planes.ts';

/** Where a plane lies on the picture: its top left corner, and its pixels to one of the picture's. */
export interface Frame extends Position {
  readonly scale: number;
}

export function toPicture({ x, y, scale }: Frame, point: Position): Position {
  return { x: x + (point.x + 0.5) / scale, y: y + (point.y + 0.5) / scale };
}

export function toPlane({ x, y, scale }: Frame, point: Position): Position {
  return { x: (point.x - x) * scale - 0.5, y: (point.y - y) * scale - 0.5 };
}

/** A part of the picture, at the size at which it is worked on. */
export interface View {
  readonly frame: Frame;
  readonly grey: Plane;
  /** Half of red less green, and half of yellow less blue. */
  readonly redness: Int8Array;
  readonly yellowness: Int8Array;
}

/** Each pixel is the mean of those that it covers. */
export function viewOf(pixels: Pixels, box: Box, scale: number): View {
  const { width: stride, data } = pixels;
  const paper = paperOf(pixels);
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side * scale - 1e-6));
  const grey = new Uint8Array(width * height);
  const [redness, yellowness] = [new Int8Array(grey.length), new Int8Array(grey.length)];
  const bounds = (count: number, from: number, size: number): Int32Array =>
    new Int32Array(count + 1).map((_, at) => from + Math.min(size, Math.floor(at / scale + 1e-6)));
  const [columns, rows] = [bounds(width, box.x, box.width), bounds(height, box.y, box.height)];
  for (let y = 0, pixel = 0; y < height; y++) {
    const bottom = Math.max(rows[y] + 1, rows[y + 1]);
    for (let x = 0; x < width; x++, pixel++) {
      const across = Math.max(1, columns[x + 1] - columns[x]);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = rows[y]; row < bottom; row++) {
        for (let at = 4 * (row * stride + columns[x]), end = at + 4 * across; at < end; at += 4) {
          red += (paper - data[at]) * data[at + 3];
          green += (paper - data[at + 1]) * data[at + 3];
          blue += (paper - data[at + 2]) * data[at + 3];
        }
      }
      const share = 1 / (255 * across * (bottom - rows[y]));
      grey[pixel] = paper + 0.5 - (0.3 * red + 0.55 * green + 0.15 * blue) * share;
      redness[pixel] = ((green - red) * share) / 2;
      yellowness[pixel] = ((blue - (red + green) / 2) * share) / 2;
    }
  }
  const frame = { x: box.x, y: box.y, scale };
  return { frame, grey: { width, height, data: grey }, redness, yellowness };
}

/** What may be meant by ink. */
export interface InkKind {
  readonly isLight: boolean;
  /** The widest stroke, as a share of the picture's side. Anything wider is a shadow or a table. */
  readonly widest: number;
}

/** Lines are rare and far from the paper's shade, so they skew the differences within a picture. */
export function seemsLight({ grey: { width, data } }: View): boolean {
  const step = 5 * (width + 1);
  let skew = 0;
  for (let at = step; at < data.length - step; at += 3) {
    const difference = 2 * data[at] - data[at - step] - data[at + step];
    skew += difference * difference * difference;
  }
  return skew > 0;
}

export interface Contrast {
  /** How much darker each pixel is than the paper round it, from 0 to 255. */
  readonly depth: Plane;
  /** The greatest depth close by, which is that of the middle of a blurred line. */
  readonly peak: Plane;
  /** The depth that grain reaches, and that of the strong ink. */
  readonly grain: number;
  readonly strong: number;
  /** The widest stroke, in pixels. */
  readonly window: number;
}

/** Added to the paper's brightness, so that the noise of a dark corner is not magnified. */
const DARKEST_PAPER = 40;
const LEAST_DEPTH = 14;
const BLUR_REACH = 2;

/** Closing the picture wipes out its strokes and leaves the lit paper, which is then divided out. */
export function contrastOf(view: View, { isLight, widest }: InkKind): Contrast {
  const grey = isLight ? inverted(view.grey) : view.grey;
  const { width, height } = grey;
  const reach = Math.ceil((widest * Math.max(width, height)) / 2);
  const paper = inverted(dilated(inverted(dilated(grey, reach)), reach)).data;
  const data = new Uint8Array(paper.length);
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < data.length; pixel++) {
    data[pixel] = (255 * (paper[pixel] - grey.data[pixel])) / (paper[pixel] + DARKEST_PAPER);
    counts[data[pixel]]++;
  }
  // A solid ground is most of the picture, and all of it ink.
  const grain = LEAST_DEPTH + 2 * quantile(counts, widest < 1 ? 0.3 : 0.05);
  const strong = quantile(counts.fill(0, 0, grain), 0.9);
  const depth = { width, height, data };
  return { depth, peak: dilated(depth, BLUR_REACH), grain, strong, window: 2 * reach + 1 };
}

export const FAINT = 1;
export const INK = 2;
/** Faint ink has at least this share of the depth that ink must have. */
const FAINT_SHARE = 0.6;

/**
 * For each least depth, `INK`, `FAINT` or 0 for each pixel, unless that is much as for the one
 * before. A line ends at half its own depth, so that blur does not widen it.
 */
export function* inksOf({ depth, peak, grain }: Contrast, levels: number[]): Generator<Plane> {
  let before = Infinity;
  for (const least of levels) {
    const faint = Math.max(grain, FAINT_SHARE * least);
    const data = new Uint8Array(depth.data.length);
    let count = 0;
    for (let pixel = 0; pixel < data.length; pixel++) {
      const own = depth.data[pixel];
      if (own < faint || own < 0.45 * peak.data[pixel]) continue;
      data[pixel] = own >= least ? INK : FAINT;
      if (own >= least) count++;
    }
    if (count < 0.995 * before) yield { ...depth, data };
    before = count;
  }
}
