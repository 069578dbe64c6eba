/** Sorts a picture's pixels into light, dark and a few colours. */
import { paperOf, type Pixels } from './pixels.ts';

export const TONE_NAMES = ['light', 'dark', 'red', 'yellow', 'green', 'blue', 'purple'] as const;
export const LIGHT = 0;
export const DARK = 1;
export const RED = 2;
export const GREEN = 4;
/** The pale rim of a blurred mark. It is neither a mark nor the grey of a blurred wall. */
export const TINT = TONE_NAMES.length;
/** Where each colour ends on the colour wheel, in degrees. Red comes round again after purple. */
const HUE_ENDS = [25, 70, 170, 260, 335];
const NO_HUE = 0;
const MIN_CHROMA = 64;
const MIN_TINT = 20;
/** JPEG bleeds a mark's colour into the black beside it, but not this brightly. */
const MIN_COLOUR_BRIGHTNESS = 100;
const MIN_CONTRAST = 40;

export interface Tones {
  readonly width: number;
  readonly height: number;
  /** For each pixel, an index into `TONE_NAMES`, or `TINT`. */
  readonly tones: Uint8Array;
  /** The share of the light and dark pixels that are close to one of the two, and no shade between. */
  readonly crispness: number;
}

/** Nothing, if the picture is all of one shade. */
export function tonesOf(pixels: Pixels): Tones | undefined {
  const { width, height, data } = pixels;
  const behind = paperOf(pixels) / 255;
  const tones = new Uint8Array(width * height);
  const lumas = new Uint8Array(width * height);
  const histograms = Array.from({ length: TINT + 1 }, () => new Float64Array(256));
  for (let pixel = 0, at = 0; pixel < tones.length; pixel++, at += 4) {
    const cover = data[at + 3] / 255;
    const paper = behind * (255 - data[at + 3]);
    const red = data[at] * cover + paper;
    const green = data[at + 1] * cover + paper;
    const blue = data[at + 2] * cover + paper;
    lumas[pixel] = Math.round(0.299 * red + 0.587 * green + 0.114 * blue);
    tones[pixel] = hueOf(red, green, blue);
    histograms[tones[pixel]][lumas[pixel]]++;
  }

  const isMaterial = materialHues(histograms, tones.length);
  const histogram = histograms[NO_HUE].map((_, luma) =>
    histograms.reduce((sum, counts, hue) => sum + (isMaterial[hue] ? counts[luma] : 0), 0),
  );
  const { dark, light, darkShare } = twoShades(histogram);
  if (light - dark < MIN_CONTRAST) return undefined;
  // Blur fades a thin line, so the threshold leans towards the shade that has more of the picture.
  const threshold = light - (light - dark) * Math.min(0.7, Math.max(0.3, leaning(darkShare)));
  for (let pixel = 0; pixel < tones.length; pixel++) {
    if (isMaterial[tones[pixel]]) tones[pixel] = lumas[pixel] < threshold ? DARK : LIGHT;
  }
  const quarter = (light - dark) / 4;
  const between = histogram.subarray(Math.ceil(dark + quarter), Math.ceil(light - quarter));
  return { width, height, tones, crispness: 1 - sum(between) / sum(histogram) };
}

/** Blocks take about half of a picture, and are cut halfway whatever their exact share. */
function leaning(darkShare: number): number {
  return Math.abs(darkShare - 0.5) < 0.25 ? 0.5 : darkShare;
}

function sum(counts: Float64Array): number {
  return counts.reduce((total, count) => total + count, 0);
}

function hueOf(red: number, green: number, blue: number): number {
  const most = Math.max(red, green, blue);
  const least = Math.min(red, green, blue);
  const chroma = most - least;
  if (chroma < MIN_TINT || most < MIN_COLOUR_BRIGHTNESS) return NO_HUE;
  if (chroma < MIN_CHROMA) return chroma >= 0.3 * (255 - least) ? TINT : NO_HUE;
  let sixths = (red - green) / chroma + 4;
  if (most === red) sixths = ((green - blue) / chroma + 6) % 6;
  else if (most === green) sixths = (blue - red) / chroma + 2;
  let hue = 0;
  while (60 * sixths >= HUE_ENDS[hue]) hue++;
  return RED + (hue % HUE_ENDS.length);
}

/** Which hues the walls and the floor are made of. A colour is, if grey ink or paper is lacking. */
function materialHues(histograms: Float64Array[], pixels: number): boolean[] {
  const grey = histograms[NO_HUE];
  const scarcer = Math.min(sum(grey.subarray(0, 170)), sum(grey.subarray(170)));
  const isMaterial = histograms.map((counts, hue) => {
    const count = sum(counts);
    return hue === NO_HUE || (count > pixels / 50 && count > 4 * scarcer);
  });
  return isMaterial.with(TINT, isMaterial.includes(true, RED));
}

/** Otsu's method: the split that sets the two groups' means furthest apart, weighed by their sizes. */
function twoShades(histogram: Float64Array): { dark: number; light: number; darkShare: number } {
  const total = sum(histogram);
  const totalLuma = sum(histogram.map((count, luma) => count * luma));
  let best = { dark: 0, light: 0, darkShare: 0, spread: 0 };
  for (let luma = 0, count = 0, darkLuma = 0; luma < 255; luma++) {
    count += histogram[luma];
    darkLuma += histogram[luma] * luma;
    const [dark, light] = [darkLuma / count, (totalLuma - darkLuma) / (total - count)];
    const spread = count * (total - count) * (light - dark) ** 2;
    if (spread > best.spread) best = { dark, light, darkShare: count / total, spread };
  }
  return best;
}
