/** Lays a grid of cells with lines between them over a picture. n cells become 2n + 1 tiles. */
import { FLOOR, WALL } from '#engine/tiles/tiles.ts';
import { borderOf } from '../read/gaps.ts';
import { inkShare } from './blocks.ts';
import { edgeCount, edgesFit, type Axis } from './edges.ts';
import { isClear, MAX_TRIES, middleOf, type Fit } from './fit.ts';
import type { Ink, Span } from './ink.ts';

const MISPLACED_EDGES = 0.1;
const MAX_STRETCH = 2.5;

/** The coarsest grid of square cells that fits, or else the coarsest of oblong ones. */
export function fitThinWalls(ink: Ink, axes: Axis[]): Fit | undefined {
  // Where the two differ, the outer wall is the rock round a shape that is drawn in blocks.
  const [side, top] = axes.map(({ wall }) => wall);
  if (Math.abs(side - top) > Math.max(1, Math.min(side, top) / 2)) return undefined;
  const [columnCounts, rowCounts] = axes.map(cellCounts);
  const stretchOf = (counts: number[]): number => {
    const [across, down] = axes.map(({ length, wall }, at) => (length - wall) / counts[at]);
    return Math.max(across / down, down / across);
  };
  const isStretched = (counts: number[]): number => Number(stretchOf(counts) > 1.04);
  const pairs = columnCounts
    .flatMap((columns) => rowCounts.map((rows) => [columns, rows]))
    .filter((counts) => counts[0] * counts[1] > 2 && stretchOf(counts) < MAX_STRETCH)
    .sort((a, b) => isStretched(a) - isStretched(b) || a[0] * a[1] - b[0] * b[1]);
  for (const counts of pairs.slice(0, MAX_TRIES)) {
    const fit = sample(ink, axes, counts);
    if (isClear(fit) && isClosed(fit) && usesItsLines(fit)) return fit;
  }
  return undefined;
}

/** How far a line may stray. Where the pitch is no whole number, each moves to a pixel near it. */
function toleranceOf(pitch: number): number {
  if (pitch >= 5) return Math.max(1, pitch / 10);
  return Number.isInteger(pitch) ? 0.25 : 0.6;
}

/** The first few numbers of cells at which the walls begin and end on the lines between them. */
function cellCounts(axis: Axis): number[] {
  const { length, wall } = axis;
  const total = edgeCount(axis);
  const counts: number[] = [];
  for (let count = 1; wall > 0 && counts.length < MAX_TRIES; count++) {
    const pitch = (length - wall) / count;
    const tolerance = toleranceOf(pitch);
    // Below this the lines and their tolerance leave no room for an edge to be out of place.
    if (pitch < wall + 1 || wall / 2 + 2 * tolerance > 0.7 * pitch) break;
    const fits = edgesFit(axis, total, MISPLACED_EDGES, ({ at, begins, ends }) => {
      const offset = at - Math.round((at - wall / 2) / pitch) * pitch;
      // Inner walls may be thinner than the outer one, and may end in the middle of a post.
      const canBegin = offset >= -tolerance && offset <= wall / 2 + tolerance;
      const canEnd = offset >= wall / 2 - tolerance && offset <= wall + tolerance;
      return (canBegin ? 0 : begins) + (canEnd ? 0 : ends);
    });
    if (fits) counts.push(count);
  }
  return counts;
}

/** The bounds of the tiles along an axis, and the pixels at which each is looked at. */
function spansOf(
  { from, length, wall }: Axis,
  count: number,
  size: number,
): { lines: number[]; spans: Span[] } {
  const pitch = (length - wall) / count;
  const slack = Math.min(toleranceOf(pitch), (pitch - wall) / 5);
  const lines = Array.from(
    { length: 2 * count + 2 },
    (_, at) => from + Math.floor(at / 2) * pitch + (at % 2) * wall,
  );
  const spans = lines.slice(1).map((end, at): Span => {
    if (at % 2 === 1) return middleOf(lines[at], end);
    const [first, last] = [Math.round(lines[at] - slack), Math.round(end + slack)];
    return [Math.max(0, first), Math.min(size, last)];
  });
  return { lines, spans };
}

function sample(ink: Ink, axes: Axis[], counts: number[]): Fit {
  const [across, down] = axes.map((axis, at) =>
    spansOf(axis, counts[at], [ink.width, ink.height][at]),
  );
  const [width, height] = [across.spans.length, down.spans.length];
  const tiles = new Uint8Array(width * height).fill(WALL);
  const unclear: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 1 - (y % 2); x < width; x += 2 - (y % 2)) {
      const [columns, rows] = [across.spans[x], down.spans[y]];
      let share: number;
      if (x % 2 === 0) share = shareOf(rows, (row) => inkShare(ink, columns, row) > 0);
      else if (y % 2 === 0) share = shareOf(columns, (column) => inkShare(ink, column, rows) > 0);
      else share = inkShare(ink, columns, rows);
      const isCell = x % 2 === 1 && y % 2 === 1;
      // A letter or a dot in a cell doesn't fill it.
      if (share <= (isCell ? 0.9 : 0.5)) tiles[y * width + x] = FLOOR;
      if (share > (isCell ? 0.03 : 0.2) && share < (isCell ? 0.9 : 0.8))
        unclear.push(y * width + x);
    }
  }
  // A cell that is filled has no way in. One that seems to have is blurred, or is marked in black.
  for (let y = 1; y < height; y += 2) {
    for (let cell = y * width + 1; cell < (y + 1) * width; cell += 2) {
      const isOpen = [-width, -1, 1, width].some((step) => tiles[cell + step] === FLOOR);
      if (tiles[cell] === FLOOR || !isOpen) continue;
      tiles[cell] = FLOOR;
      unclear.push(cell);
    }
  }
  const grid = { width, height, tiles };
  return { grid, columns: across.lines, rows: down.lines, isLineDrawing: true, unclear };
}

/** The share of a span's pixels, each as a span of its own, for which something holds. */
function shareOf([from, to]: Span, holds: (pixel: Span) => boolean): number {
  let count = 0;
  for (let at = from; at < to; at++) count += Number(holds([at, at + 1]));
  return count / (to - from);
}

/** A grid that is too fine fits as well as the right one, but has no wall on most of its lines. */
function usesItsLines({ grid: { width, height, tiles } }: Fit): boolean {
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  tiles.forEach((tile, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (tile !== WALL || x % 2 === y % 2) return;
    if (x % 2 === 0) columns.add(x);
    else rows.add(y);
  });
  const lines = (width + 1) / 2 + (height + 1) / 2;
  // A small maze with many loops leaves more of them bare.
  return columns.size + rows.size > (lines > 24 ? 0.65 : 0.45) * lines;
}

/** Round a maze of another outline, the paper would be read as floor and give a short cut. */
function isClosed({ grid }: Fit): boolean {
  const border = borderOf(grid);
  return border.filter((at) => grid.tiles[at] === FLOOR).length <= Math.max(4, border.length / 8);
}
