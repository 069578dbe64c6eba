/** Lays a grid of equal squares over a picture: a pixel or a block a tile. */
import { FLOOR, WALL } from '#engine/tiles/tiles.ts';
import { edgeCount, edgesFit, type Axis, type Edge } from './edges.ts';
import { isClear, MAX_TRIES, middleOf, type Fit } from './fit.ts';
import type { Ink, Span } from './ink.ts';

/** Almost any picture fits tiles that are smaller than this, so those must look like a maze too. */
export const SMALL_TILE = 4;
const MIN_TILES = 3;
/** With fewer tiles, a scale between 1 and 2 can't be told from chance. */
const MIN_TILES_BELOW_TWO = 15;

/** The coarsest grid of at most `maxTiles` that fits. `crispness` is that of the picture's tones. */
export function fitBlocks(
  ink: Ink,
  axes: Axis[],
  crispness: number,
  maxTiles = Infinity,
): Fit | undefined {
  const longer = Math.max(...axes.map(({ length }) => length));
  const totals = axes.map(edgeCount);
  for (let count = MIN_TILES, tries = 0; count <= longer && tries < MAX_TRIES; count++) {
    const size = longer / count;
    if (size > 1 && size < 2 && (size < 1.2 || count < MIN_TILES_BELOW_TWO)) continue;
    const counts = axes.map(({ length }) => Math.max(1, Math.round(length / size)));
    if (counts[0] * counts[1] > maxTiles) break;
    const fits = (axis: Axis, at: number): boolean =>
      Math.abs(axis.length - counts[at] * size) <= Math.max(1, size / 3) &&
      edgesFit(
        axis,
        totals[at],
        size < SMALL_TILE ? 0.03 : 0.12,
        missesOf(axis.length / counts[at]),
      );
    if (!axes.every(fits)) continue;
    if (size < SMALL_TILE && !isMazeLike(axes, size, crispness)) continue;
    tries++;
    const fit = sampleBlocks(
      ink,
      axes.map((axis, at) => evenLines(axis, counts[at])),
    );
    // Wide rooms with flaws in them are more likely a drawing with thin walls that fitted no grid.
    const isSound = fit.unclear.length === 0 || (isClear(fit) && isMazeLike(axes, size, crispness));
    if (isSound && holdsTheInk(ink, axes, fit)) return fit;
  }
  return undefined;
}

function missesOf(size: number): (edge: Edge) => number {
  // A scale that is no whole number moves each edge to a pixel near it.
  let tolerance = Math.max(1, size / 5);
  if (size < SMALL_TILE) tolerance = Number.isInteger(size) ? 0 : size < 2 ? 0.51 : size / 3;
  let last = -1;
  return ({ at, begins, ends }) => {
    const line = Math.round(at / size);
    const isShared = size < 2 && line === last;
    last = line;
    return isShared || Math.abs(at - line * size) > tolerance ? begins + ends : 0;
  };
}

/** Many corridors are one tile wide. A picture with a pixel a tile has no shades either. */
function isMazeLike(axes: Axis[], size: number, crispness: number): boolean {
  const slack = size < SMALL_TILE ? 0 : 1;
  const widths = new Set([
    Math.floor(size) - slack,
    Math.floor(size),
    Math.ceil(size),
    Math.ceil(size) + slack,
  ]);
  const narrow = axes.map(({ corridors }) =>
    [...widths].reduce((share, width) => share + (corridors[width] || 0), 0),
  );
  const isTiny = axes.every(({ length }) => length <= 64);
  return (isTiny || Math.min(...narrow) >= 0.2) && (size > 1 || crispness > 0.97);
}

/** Thin lines lie on the edges of blocks too, but leave their middles empty. */
function holdsTheInk(ink: Ink, axes: Axis[], { grid: { tiles } }: Fit): boolean {
  const [across, down] = axes.map(({ from, length }): Span => [from, from + length]);
  const wallShare = tiles.filter((tile) => tile === WALL).length / tiles.length;
  return Math.abs(wallShare / inkShare(ink, across, down) - 1) < 0.25;
}

function evenLines({ from, length }: Axis, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, line) => from + (line * length) / count);
}

/** Reads each tile between the given lines at its middle. */
export function sampleBlocks(ink: Ink, [columns, rows]: number[][]): Fit {
  const [width, height] = [columns.length - 1, rows.length - 1];
  const middles = (lines: number[]): Span[] =>
    lines.slice(1).map((to, at) => middleOf(lines[at], to));
  const across = middles(columns);
  const tiles = new Uint8Array(width * height);
  const unclear: number[] = [];
  middles(rows).forEach((down, y) => {
    for (let x = 0; x < width; x++) {
      const share = inkShare(ink, across[x], down);
      tiles[y * width + x] = share > 0.5 ? WALL : FLOOR;
      if (share > 0.1 && share < 0.9) unclear.push(y * width + x);
    }
  });
  return { grid: { width, height, tiles }, columns, rows, isLineDrawing: false, unclear };
}

export function inkShare({ width, pixels }: Ink, [left, right]: Span, [top, bottom]: Span): number {
  let count = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) count += pixels[y * width + x];
  }
  return count / ((right - left) * (bottom - top));
}
