/** Lays a grid over the maze that the tracer finds, and holds it to the traced walls. */
import { FLOOR } from '#engine/tiles/tiles.ts';
import { borderGaps, borderOf } from '../read/gaps.ts';
import { findGrid, type FoundGrid } from './find-grid.ts';
import type { Pixels } from './pixels.ts';
import { DARK, LIGHT, RED, type Tones } from './tones.ts';
import { toPicture, toPlane } from './trace/ink.ts';
import { grown } from './trace/planes.ts';
import { NARROW } from './trace/route.ts';
import { isOfBlocks, type Survey, type SurveyedPixels } from './trace/survey.ts';

/** A row that changes shade more often than this has corridors too fine to be worth tracing. */
const MOST_TRACED_EDGES = 300;

/** The tracer must be this sure of its maze to overrule a grid. */
const LEAST_MERIT = 0.7;
/** In a picture of more pixels, looking for a grid takes longer than tracing does. */
const LARGE_PICTURE = 2_000_000;

export interface CheckedGrid {
  readonly fit?: FoundGrid;
  readonly wallTones: number[];
  readonly isChecked: boolean;
}

function witnessOf(picture: SurveyedPixels): Survey | undefined {
  const found = edgesAcross(picture) > MOST_TRACED_EDGES ? undefined : picture.survey();
  return found && found.merit >= LEAST_MERIT ? found : undefined;
}

/** Whether a large picture's maze is tilted or of another shape, and so no use to look at closely. */
export function isPlainlyNoGrid(picture: SurveyedPixels): boolean {
  const found = picture.width * picture.height > LARGE_PICTURE ? witnessOf(picture) : undefined;
  if (!found || isOfBlocks(found.plan)) return false;
  const { area, box } = found.floor.shape;
  return area < 0.95 * box.width * box.height;
}

function edgesAcross({ width, height, data }: Pixels): number {
  const first = 4 * width * (height >> 1) + 1;
  let count = 0;
  for (let at = first + 4; at < first + 4 * width; at += 4) {
    if (Math.abs(data[at] - data[at - 4]) > 128) count++;
  }
  return count;
}

/** It has no fit if no grid does, or if the one that does has floor where the tracer found none. */
export function checkedGrid(picture: SurveyedPixels, tones: Tones, named?: number[]): CheckedGrid {
  const fitWith = (wallTones: number[]): CheckedGrid => ({
    fit: findGrid(tones, wallTones),
    wallTones,
    isChecked: false,
  });
  const plain = fitWith(named ?? [DARK]);
  const isOnDark = tones.tones[0] === DARK;
  // Clean dark blocks that go all round, on light paper, can be nothing else.
  if (!isOnDark && plain.fit && isClosedBlocks(plain.fit)) return plain;

  const witness = witnessOf(picture);
  const wallTones = [witness?.kind.isLight ? LIGHT : DARK];
  const isOfOtherWalls = String(wallTones) !== String(plain.wallTones);
  if (!witness || (isOfOtherWalls && named)) return plain;
  const whole = isOfOtherWalls ? fitWith(wallTones).fit : plain.fit;
  const isSound = (fit?: FoundGrid): boolean =>
    !!fit?.isWalled && agrees(fit, tones, witness) && !hasSlit(fit, witness);
  if (isSound(whole)) return { fit: whole, wallTones, isChecked: true };
  const part = findGrid(withinOutline(tones, wallTones, witness), wallTones);
  if (isSound(part)) return { fit: part, wallTones, isChecked: true };
  // The tracer has no say on a grid with no outer wall, and may lose its way in the rock round blocks.
  const stands =
    plain.fit &&
    !whole?.isWalled &&
    !part?.isWalled &&
    (!plain.fit.isWalled || isClosedBlocks(plain.fit));
  return stands ? plain : { wallTones, isChecked: true };
}

/** Whether no floor can lie outside its outer wall. */
function isClosedBlocks({ grid, isLineDrawing, unclear }: FoundGrid): boolean {
  const open = borderOf(grid).filter((tile) => grid.tiles[tile] === FLOOR).length;
  return !isLineDrawing && unclear.length === 0 && open === borderGaps(grid).length;
}

/** All that lies round the maze becomes paper, so that every pixel keeps its place. */
function withinOutline(picture: Tones, wallTones: number[], { plan, floor }: Survey): Tones {
  const paper = wallTones.includes(LIGHT) ? DARK : LIGHT;
  const { x, y, width, height } = grown(floor.shape.box, 2);
  const [from, to] = [
    { x, y },
    { x: x + width, y: y + height },
  ].map((corner) => toPicture(plan.frame, corner));
  const [left, right] = [Math.max(0, Math.floor(from.x)), Math.min(picture.width, Math.ceil(to.x))];
  const tones = new Uint8Array(picture.tones.length).fill(paper);
  for (let row = Math.max(0, Math.floor(from.y)); row < Math.min(picture.height, to.y); row++) {
    const first = row * picture.width;
    tones.set(picture.tones.subarray(first + left, first + right), first + left);
  }
  return { ...picture, tones };
}

/** Whether it has floor between two walls that the tracer takes for a break in a line. */
function hasSlit({ grid, columns, rows }: FoundGrid, { plan }: Survey): boolean {
  const least = (NARROW * plan.corridor) / plan.frame.scale;
  const isSlitAlong = (edges: ArrayLike<number>, first: number, step: number): boolean => {
    let wall: number | undefined;
    for (let at = 0; at < edges.length - 1; at++) {
      if (grid.tiles[first + at * step] === FLOOR) continue;
      if (wall !== undefined && at > wall + 1 && edges[at] - edges[wall + 1] < least) return true;
      wall = at;
    }
    return false;
  };
  return (
    Array.from({ length: grid.height }).some((_, y) => isSlitAlong(columns, y * grid.width, 1)) ||
    Array.from({ length: grid.width }).some((_, x) => isSlitAlong(rows, x, grid.width))
  );
}

/** A floor tile on a wall is a way through it, and one outside the outline is a way round. */
function agrees(fit: FoundGrid, picture: Tones, { plan, floor }: Survey): boolean {
  const { grid, columns, rows } = fit;
  const isClosed = isClosedBlocks(fit);
  const { width } = plan.walls;
  const reach = Math.round(plan.corridor / 7);
  const round = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => reach * (dy * width + dx)));
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1; x < grid.width - 1; x++) {
      if (grid.tiles[y * grid.width + x] !== FLOOR) continue;
      const middle = { x: (columns[x] + columns[x + 1]) / 2, y: (rows[y] + rows[y + 1]) / 2 };
      // The tracer may have taken a coloured mark for wall.
      if (picture.tones[Math.floor(middle.y) * picture.width + Math.floor(middle.x)] >= RED)
        continue;
      const point = toPlane(plan.frame, middle);
      const pixel = Math.round(point.y) * width + Math.round(point.x);
      const isWalled = round.every((step) => plan.walls.data[pixel + step]);
      const isInside = isClosed || round.some((step) => floor.inside.data[pixel + step]);
      if (isWalled || !isInside) return false;
    }
  }
  return true;
}
