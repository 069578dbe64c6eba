import { fitBlocks } from './blocks.ts';
import { axesOf } from './edges.ts';
import type { Fit } from './fit.ts';
import { extentOf, inkOf, lengthOf, walledArea, wholeOf, type Area } from './ink.ts';
import { fitThinWalls } from './thin-walls.ts';
import { DARK, LIGHT, TONE_NAMES, type Tones } from './tones.ts';

/** No maze has a picture with a longer side, and the search takes time by the square of it. */
const MAX_SIDE_PIXELS = 20_000;

/** The grid of the maze in a picture. `isWalled` is false if the picture's edge had to bound it. */
export function findGrid(
  tones: Tones,
  wallTones: number[],
): (Fit & { isWalled: boolean }) | undefined {
  if (Math.max(tones.width, tones.height) > MAX_SIDE_PIXELS) return undefined;
  const ink = inkOf(tones, wallTones);
  const area = walledArea(ink);
  if (area) {
    const axes = axesOf(ink, area);
    const [thin, blocks] = [fitThinWalls(ink, axes), fitBlocks(ink, axes, tones.crispness)];
    // Thin walls also fit blocks that are as small as the walls are thick, but as far more tiles.
    const isThin = thin && (!blocks || countOf(thin) < countOf(blocks) / 1.5);
    const fit = isThin ? thin : blocks;
    return fit && { ...fit, isWalled: true };
  }

  const paper = wallTones.includes(LIGHT) ? DARK : LIGHT;
  const drawn = TONE_NAMES.map((_, tone) => tone).filter((tone) => tone !== paper);
  const isEmpty = ({ x, y }: Area): boolean => lengthOf(x) === 0 || lengthOf(y) === 0;
  const fit = [wholeOf(ink), extentOf(inkOf(tones, drawn))]
    .filter((one) => !isEmpty(one))
    .flatMap((one) => fitBlocks(ink, axesOf(ink, one), tones.crispness) ?? [])
    .sort((a, b) => Math.round(tileSize(b)) - Math.round(tileSize(a)))
    .at(0);
  return fit && { ...fit, isWalled: false };
}

const countOf = ({ grid }: Fit): number => grid.tiles.length;
const tileSize = ({ columns }: Fit): number => columns[1] - columns[0];
