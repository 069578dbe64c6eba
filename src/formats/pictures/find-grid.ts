import { fitBlocks } from './blocks.ts';
import { fitCroppedBlocks } from './cropped-blocks.ts';
import { axesOf } from './edges.ts';
import type { Fit } from './fit.ts';
import { extentOf, inkOf, lengthOf, walledArea, wholeOf } from './ink.ts';
import { fitThinWalls } from './thin-walls.ts';
import { DARK, LIGHT, TONE_NAMES, type Tones } from './tones.ts';

/** No maze has a picture with a longer side, and the search takes time by the square of it. */
const MAX_SIDE_PIXELS = 20_000;

export interface FoundGrid extends Fit {
  /** False if the picture's edge had to bound it. */
  readonly isWalled: boolean;
  /** True if the outer wall is not a whole number of tiles thick. */
  readonly isCropped?: boolean;
}

/** The grid of the maze in a picture. */
export function findGrid(tones: Tones, wallTones: number[]): FoundGrid | undefined {
  if (Math.max(tones.width, tones.height) > MAX_SIDE_PIXELS) return undefined;
  const ink = inkOf(tones, wallTones);
  const area = walledArea(ink);
  if (area) {
    const axes = axesOf(ink, area);
    const thin = fitThinWalls(ink, axes);
    // Thin walls also fit blocks that are as small as the walls are thick, but as far more tiles.
    const fit = fitBlocks(ink, axes, tones.crispness, thin && 1.5 * thin.grid.tiles.length) ?? thin;
    const cropped = fitCroppedBlocks(ink, axes, tones.crispness);
    // Walls that are a little thinner than their corridors give the same tiles either way.
    if (cropped && cropped.grid.tiles.length !== fit?.grid.tiles.length)
      return { ...cropped, isWalled: true, isCropped: true };
    return fit && { ...fit, isWalled: true };
  }

  const paper = wallTones.includes(LIGHT) ? DARK : LIGHT;
  const drawn = TONE_NAMES.map((_, tone) => tone).filter((tone) => tone !== paper);
  const extent = extentOf(inkOf(tones, drawn));
  if (lengthOf(extent.x) === 0) return undefined;
  // Paper all round is a margin. On only some sides it is more likely to be floor.
  const { x, y } = extent;
  const hasMargin = x[0] > 0 && y[0] > 0 && x[1] < ink.width && y[1] < ink.height;
  const fit = (hasMargin ? [extent] : [wholeOf(ink), extent])
    .flatMap((one) => fitBlocks(ink, axesOf(ink, one), tones.crispness) ?? [])
    .sort((a, b) => Math.round(tileSize(b)) - Math.round(tileSize(a)))
    .at(0);
  return fit && { ...fit, isWalled: false };
}

const tileSize = ({ columns }: Fit): number => columns[1] - columns[0];
