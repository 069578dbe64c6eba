/** Finds the spots of colour in a picture, and the tiles that they stand on. */
import type { Position } from '#engine/tiles/schema.ts';
import { WALL } from '#engine/tiles/tiles.ts';
import type { Fit } from './fit.ts';
import { LIGHT, RED, TINT, type Tones } from './tones.ts';

interface Spot {
  area: number;
  centre: Position;
  readonly least: { x: number; y: number };
  readonly most: { x: number; y: number };
}

/** In cells. Anything longer is a route that somebody drew. */
const LONGEST_MARK = 2.5;
const SMALLEST_MARK = 0.02;

/** For each colour, the tiles that have a mark of it, in reading order. */
export function colourMarks(picture: Tones, fit: Fit, wallTones: number[]): Map<number, number[]> {
  const tones = picture.tones.slice();
  const { columns, grid, isLineDrawing } = fit;
  const span = columns[grid.width] - columns[0];
  const cell = isLineDrawing ? columns[2] - columns[0] : span / grid.width;
  const marks = new Map<number, Set<number>>();
  for (let pixel = 0; pixel < tones.length; pixel++) {
    const tone = tones[pixel];
    if (tone < RED || tone === TINT || wallTones.includes(tone)) continue;
    const spot = takeSpot({ ...picture, tones }, pixel);
    const sides = [spot.most.x - spot.least.x + 1, spot.most.y - spot.least.y + 1];
    const isRound = spot.area > 0.7 * Math.max(...sides) ** 2 && Math.max(...sides) < span / 4;
    if (spot.area < SMALLEST_MARK * cell ** 2) continue;
    if (!isRound && Math.max(...sides) > LONGEST_MARK * cell) continue;
    const tiles = marks.get(tone) ?? new Set();
    for (const tile of tilesOf(spot, fit, cell)) if (grid.tiles[tile] !== WALL) tiles.add(tile);
    if (tiles.size > 0) marks.set(tone, tiles);
  }
  return new Map([...marks].map(([tone, tiles]) => [tone, [...tiles].sort((a, b) => a - b)]));
}

/** Measures the spot that a pixel belongs to, and rubs it out. */
function takeSpot({ width, tones }: Tones, first: number): Spot {
  const tone = tones[first];
  const least = { x: Infinity, y: Infinity };
  const most = { x: 0, y: 0 };
  let [area, sumX, sumY] = [0, 0, 0];
  const waiting = [first];
  const reach = (pixel: number): void => {
    if (tones[pixel] !== tone) return;
    tones[pixel] = LIGHT;
    waiting.push(pixel);
  };
  tones[first] = LIGHT;
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    const x = pixel % width;
    const y = (pixel - x) / width;
    area++;
    sumX += x + 0.5;
    sumY += y + 0.5;
    least.x = Math.min(least.x, x);
    least.y = Math.min(least.y, y);
    most.x = Math.max(most.x, x);
    most.y = Math.max(most.y, y);
    if (x > 0) reach(pixel - 1);
    if (x < width - 1) reach(pixel + 1);
    reach(pixel - width);
    reach(pixel + width);
  }
  return { area, centre: { x: sumX / area, y: sumY / area }, least, most };
}

/** A spot just outside the maze, such as an arrow, is on the border. Two blocks may be one spot. */
function tilesOf({ centre, least, most }: Spot, fit: Fit, cell: number): number[] {
  const { columns, rows, grid, isLineDrawing } = fit;
  const indexesOf = (lines: number[], axis: 'x' | 'y'): number[] => {
    const at = centre[axis];
    const last = lines.length - 2;
    if (at < lines[0] - 2 * cell || at > lines[last + 1] + 2 * cell) return [];
    const indexOf = (pixel: number): number =>
      Math.min(
        last,
        Math.max(
          0,
          lines.findLastIndex((line) => line <= pixel),
        ),
      );
    const isPair = !isLineDrawing && Math.round((most[axis] - least[axis] + 1) / cell) === 2;
    return isPair ? [indexOf(at - cell / 2), indexOf(at + cell / 2)] : [indexOf(at)];
  };
  const across = indexesOf(columns, 'x');
  return indexesOf(rows, 'y').flatMap((y) => across.map((x) => y * grid.width + x));
}
