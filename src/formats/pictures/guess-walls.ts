/** Finds the maze in a picture whose user has not said which shade the walls are. */
import { WALL } from '#engine/tiles/tiles.ts';
import { borderGaps } from '../read/gaps.ts';
import { findGrid, type FoundGrid } from './find-grid.ts';
import { lightAreaOf, type Area } from './ink.ts';
import { DARK, LIGHT, type Tones } from './tones.ts';

/** The corridors along a dark outer wall are broken more often than this allows. */
const UNBROKEN_OUTLINE = 0.94;
/** An outer wall seldom has more doors. Corridors that were taken for one have more gaps. */
const USUAL_GAPS = 3;

export interface Walls {
  readonly wallTones: number[];
  readonly fit?: FoundGrid;
  /** Dark walls were read, but light ones would fit too. */
  readonly mayBeLight?: boolean;
}

/** Walls are dark. But on a dark ground, what is light all round is the outer wall or the paper. */
export function guessWalls(tones: Tones): Walls {
  const read = (tone: number, from = tones): Walls => ({
    wallTones: [tone],
    fit: findGrid(from, [tone]),
  });
  const area = lightAreaOf(tones);
  if (area?.isSparse) return read(LIGHT);
  const plain = read(DARK);
  if (!area) return plain;
  const isUnbroken = area.outline >= UNBROKEN_OUTLINE;
  // A narrow dark margin looks like an outer wall that was cropped.
  const isPlainSound = hasSingleOuterWall(plain.fit) && !plain.fit?.isCropped;
  if (isPlainSound && !isUnbroken) return plain;

  const light = read(LIGHT);
  const mayBeLight = hasSingleOuterWall(light.fit);
  const hasLightBlocks = mayBeLight && !light.fit?.isLineDrawing;
  if (isPlainSound) return { ...plain, mayBeLight: hasLightBlocks };
  if (!isUnbroken) return { ...plain, mayBeLight: mayBeLight && hasFewGaps(light.fit) };
  if (hasLightBlocks) return light;
  const onPaper = read(DARK, withoutFrame(tones, area));
  return { ...(hasSingleOuterWall(onPaper.fit) ? onPaper : plain), mayBeLight };
}

/** A margin that was taken for wall fills the second row or column too. */
function hasSingleOuterWall(fit?: FoundGrid): boolean {
  if (!fit?.isWalled) return false;
  const { width, tiles } = fit.grid;
  const isOpen = (tile: number): boolean => tile !== WALL;
  return (
    tiles.subarray(width, 2 * width).some(isOpen) &&
    tiles.some((tile, at) => at % width === 1 && isOpen(tile))
  );
}

function hasFewGaps(fit?: FoundGrid): boolean {
  return fit !== undefined && borderGaps(fit.grid).length <= USUAL_GAPS;
}

/** The paper is made to reach the picture's edge, so that every pixel keeps its place. */
function withoutFrame(picture: Tones, { x, y }: Area): Tones {
  const tones = new Uint8Array(picture.tones.length).fill(LIGHT);
  for (let row = y[0]; row < y[1]; row++) {
    const [from, to] = x.map((column) => row * picture.width + column);
    tones.set(picture.tones.subarray(from, to), from);
  }
  return { ...picture, tones };
}
