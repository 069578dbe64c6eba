/** The dark part of a picture as a mask. */
import { OptionError } from '#engine/option-error.ts';
import type { Pixels } from '../pictures/pixels.ts';
import type { Bitmap } from '#engine/cells/masks/bitmap.ts';
import { filled, shrunk, trimmed, withoutSpecks } from './bitmaps.ts';

const WHITE = 255;
/** Less than this between the lightest and the darkest is the grain of blank paper. */
const LEAST_CONTRAST = 32;
/** Outlines are traced at the first size, which keeps a thin line closed. A mask has the second. */
const [WORKING_SIDE, MASK_SIDE] = [512, 48];
const SPECK_SHARE = 0.01;
/** Ink that covers less than this share of what it encloses is an outline, and the shape is inside. */
const OUTLINE_SHARE = 0.4;

/** Throws an `OptionError` if there is nothing to see. */
export function pictureMask(picture: Pixels): Bitmap {
  const shades = shadesOf(picture);
  const counts = new Uint32Array(WHITE + 1);
  for (const shade of shades) counts[shade]++;
  const [darkest, lightest] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  if (lightest - darkest < LEAST_CONTRAST) throw blank(picture, darkest);

  const threshold = otsuThreshold(counts);
  const pixels = shades.map((shade) => Number(shade <= threshold));
  const ink = shrunk(
    { width: picture.width, height: picture.height, pixels },
    WORKING_SIDE,
    Number.MIN_VALUE,
  );
  const solid = filled(ink);
  const shape = area(ink) < OUTLINE_SHARE * area(solid) ? solid : ink;
  const whole = trimmed(withoutSpecks(shape, SPECK_SHARE));
  const mask = whole && trimmed(withoutSpecks(shrunk(whole, MASK_SIDE, 0.5), SPECK_SHARE));
  if (mask) return mask;
  throw refused("The picture's lines are too thin to hold a maze, and enclose nothing.");
}

/** The least of a pixel's three channels, over white paper, so that a yellow star is ink too. */
function shadesOf({ width, height, data }: Pixels): Uint8Array {
  const shades = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < shades.length; pixel++, at += 4) {
    const ink = WHITE - Math.min(data[at], data[at + 1], data[at + 2]);
    shades[pixel] = WHITE - (ink * data[at + 3]) / WHITE;
  }
  return shades;
}

/** Otsu's method: the shade that parts a histogram into the two most unlike groups. */
function otsuThreshold(counts: Uint32Array): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const totalShade = counts.reduce((sum, count, shade) => sum + count * shade, 0);
  let [dark, darkShade, threshold, best] = [0, 0, 0, 0];
  for (let shade = 0; shade < WHITE; shade++) {
    dark += counts[shade];
    darkShade += counts[shade] * shade;
    const light = total - dark;
    if (dark === 0 || light === 0) continue;
    const variance = dark * light * (darkShade / dark - (totalShade - darkShade) / light) ** 2;
    if (variance > best) [threshold, best] = [shade, variance];
  }
  return threshold;
}

const area = ({ pixels }: Bitmap): number => pixels.reduce((sum, pixel) => sum + pixel, 0);

function blank({ data }: Pixels, darkest: number): OptionError {
  const isEmpty = data.every((value, at) => at % 4 < 3 || value === 0);
  const colour = darkest > WHITE - LEAST_CONTRAST ? 'white' : 'one colour';
  return refused(`The picture is ${isEmpty ? 'empty' : `all ${colour}`}.`);
}

function refused(cause: string): OptionError {
  const message = `${cause} Choose one with a dark shape on a light ground.`;
  return new OptionError('invalid_option', 'picture', message);
}
