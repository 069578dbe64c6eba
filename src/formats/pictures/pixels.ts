import { SchemaError } from '../read/error.ts';
import { formatCount, formatNumber } from '../words.ts';

/** A decoded picture, as a canvas's `ImageData` holds it. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha of each pixel, row by row. */
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Room for the largest PNG that we write, which is 8,006 pixels a side. */
export const MAX_PIXELS = 65_000_000;

const SIGNATURES = {
  PNG: /^\x89PNG\r\n/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  // Text may begin with these letters too, but has no zero bytes after them.
  BMP: /^BM.{13}\0{3}/s,
};
export type PictureType = keyof typeof SIGNATURES;

/** By the first bytes. Nothing, if the file is none of these pictures. */
export function pictureTypeOf(bytes: Uint8Array): PictureType | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 18));
  return (Object.keys(SIGNATURES) as PictureType[]).find((type) => SIGNATURES[type].test(head));
}

export function requirePixelCount(
  { width, height }: Pick<Pixels, 'width' | 'height'>,
  maxPixels = MAX_PIXELS,
): void {
  if (Math.abs(width * height) <= maxPixels) return;
  const size = `${formatNumber(width)} by ${formatNumber(height)}`;
  const message = `The picture is ${size}, which is over the limit of ${formatCount(maxPixels, 'pixel')}.`;
  throw new SchemaError('too_large', message);
}

/** A prime, so that the samples don't keep step with a grid. */
const PAPER_SAMPLE_STEP = 31;

/** The shade behind what is transparent: white, or black for light lines that were drawn for a dark page. */
export function paperOf({ data }: Pixels): 0 | 255 {
  let [clear, light, other] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4 * PAPER_SAMPLE_STEP) {
    if (data[at + 3] < 128) clear++;
    else if (Math.min(data[at], data[at + 1], data[at + 2]) > 200) light++;
    else other++;
  }
  // On a light sheet with a clear margin, the walls are more than this.
  return clear > light / 2 && light > 30 * other ? 0 : 255;
}

/** What any fault of a decoder is reported as. */
export function damagedPicture(cause: unknown): SchemaError {
  if (cause instanceof SchemaError) return cause;
  return new SchemaError('bad_picture', 'This picture is damaged or cut short.');
}
