/** Lays a grid over the maze that the tracer finds, and holds it to the traced walls. */
import { FLOOR } from '#engine/tiles/tiles.ts';
import { findGrid, type FoundGrid } from './find-grid.ts';
import type { Pixels } from './pixels.ts';
import { DARK, LIGHT, RED, type Tones } from './tones.ts';
import { toPicture, toPlane } from './trace/ink.ts';
import { grown } from './trace/planes.ts';
import type { Survey, SurveyedPixels } from './trace/survey.ts';

/** A row that changes shade more often than this has corridors too fine to be worth tracing. */
const MOST_TRACED_EDGES = 300;

const LEAST_MERIT = 0.7;

/** The traced maze, if it is sure enough to overrule a grid. */
export function witnessOf(picture: SurveyedPixels): Survey | undefined {
  const found = edgesAcross(picture) > MOST_TRACED_EDGES ? undefined : picture.survey();
  return found && found.merit >= LEAST_MERIT ? found : undefined;
}

function edgesAcross({ width, height, data }: Pixels): number {
  const first = 4 * width * (height >> 1) + 1;
  let count = 0;
  for (let at = first + 4; at < first + 4 * width; at += 4) {
    if (Math.abs(data[at] - data[at - 4]) > 128) count++;
  }
  return count;
}

/** Nothing, if no grid fits, or if the one that does has floor where the tracer found none. */
export function checkedGrid(
  tones: Tones,
  wallTones: number[],
  witness?: Survey,
): FoundGrid | undefined {
  if (!witness) return findGrid(tones, wallTones);
  const fit = findGrid(withinOutline(tones, wallTones, witness), wallTones);
  return fit && (!fit.isWalled || agrees(fit, tones, witness)) ? fit : undefined;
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

/** A floor tile on a wall is a way through it, and one outside the outline is a way round. */
function agrees(
  { grid, columns, rows }: FoundGrid,
  picture: Tones,
  { plan, floor }: Survey,
): boolean {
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
      if (isWalled || !round.some((step) => floor.inside.data[pixel + step])) return false;
    }
  }
  return true;
}
