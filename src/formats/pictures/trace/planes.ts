/**
 * The standard steps of image processing, each in time proportional to the pixels. The libraries
 * that have a distance transform and wide filters, such as OpenCV, weigh megabytes.
 */
import type { Box, Size } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';

/** One value a pixel, row by row. A mask is a plane of 0 and 1. */
export interface Plane<Values = Uint8Array> extends Size {
  readonly data: Values;
}

export function pointAt({ width }: Size, pixel: number): Position {
  return { x: pixel % width, y: Math.floor(pixel / width) };
}

export const distanceBetween = (a: Position, b: Position): number =>
  Math.hypot(a.x - b.x, a.y - b.y);

export function maskOf({ width, height }: Size, holds: (pixel: number) => boolean): Plane {
  const data = new Uint8Array(width * height);
  for (let pixel = 0; pixel < data.length; pixel++) if (holds(pixel)) data[pixel] = 1;
  return { width, height, data };
}

/** The box may reach past the plane's edges, where it is 0. */
export function cut(plane: Plane, { x, y, width, height }: Box): Plane {
  const data = new Uint8Array(width * height);
  const [left, right] = [Math.max(0, x), Math.min(plane.width, x + width)];
  for (let row = Math.max(0, y); row < Math.min(plane.height, y + height); row++) {
    const first = row * plane.width;
    data.set(plane.data.subarray(first + left, first + right), (row - y) * width + left - x);
  }
  return { width, height, data };
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function boxRound(boxes: readonly Box[]): Box {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    [x, right] = [Math.min(x, box.x), Math.max(right, box.x + box.width)];
    [y, bottom] = [Math.min(y, box.y), Math.max(bottom, box.y + box.height)];
  }
  return { x, y, width: right - x, height: bottom - y };
}

export function isWithin({ x, y }: Position, box: Box): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function inverted({ width, height, data }: Plane): Plane {
  const result = new Uint8Array(data.length);
  for (let pixel = 0; pixel < data.length; pixel++) result[pixel] = 255 - data[pixel];
  return { width, height, data: result };
}

/** The greatest value within `reach` of each pixel, across and down. */
export function dilated(plane: Plane, reach: number): Plane {
  return dilatedAndTurned(dilatedAndTurned(plane, reach), reach);
}

/** Van Herk's running maximum along each row, which is written as a column. */
function dilatedAndTurned({ width, height, data }: Plane, reach: number): Plane {
  const window = 2 * reach + 1;
  const length = Math.ceil((width + 2 * reach) / window) * window;
  const [row, rising, falling] = [0, 1, 2].map(() => new Uint8Array(length));
  const result = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) {
    row.set(data.subarray(y * width, (y + 1) * width), reach);
    for (let first = 0; first < length; first += window) {
      for (let at = first, back = first + window - 1, up = 0, down = 0; back >= first;) {
        rising[at] = up = Math.max(up, row[at++]);
        falling[back] = down = Math.max(down, row[back--]);
      }
    }
    for (let x = 0; x < width; x++) {
      result[x * height + y] = Math.max(falling[x], rising[x + window - 1]);
    }
  }
  return { width: height, height: width, data: result };
}

/** How far each pixel is from the nearest of a mask, by Felzenszwalb and Huttenlocher's method. */
export function distancesFrom({ width, height, data: mask }: Plane): Float32Array {
  const distances = new Float32Array(mask.length).fill(width + height);
  for (let at = 0; at < mask.length; at++) {
    if (mask[at]) distances[at] = 0;
    else if (at >= width) distances[at] = distances[at - width] + 1;
  }
  for (let at = mask.length - width - 1; at >= 0; at--) {
    if (distances[at + width] + 1 < distances[at]) distances[at] = distances[at + width] + 1;
  }
  // Each column gives a row a parabola. The lowest of them at a pixel is its distance, squared.
  const columns = new Int32Array(width);
  const [heights, begins] = [new Float64Array(width), new Float64Array(width)];
  for (let first = 0; first < mask.length; first += width) {
    let last = -1;
    for (let x = 0; x < width; x++) {
      const own = distances[first + x] * distances[first + x] + x * x;
      let begin = 0;
      for (; last >= 0; last--) {
        begin = (own - heights[last]) / (2 * (x - columns[last]));
        if (begin > begins[last]) break;
      }
      columns[++last] = x;
      heights[last] = own;
      begins[last] = last === 0 ? -Infinity : begin;
    }
    for (let x = 0, at = 0; x < width; x++) {
      while (at < last && begins[at + 1] < x) at++;
      distances[first + x] = Math.sqrt(heights[at] + x * (x - 2 * columns[at]));
    }
  }
  return distances;
}

/** Whether a pixel is about as far off as all those round it, as along the middle of a corridor. */
export function isOnRidge(distances: Float32Array, width: number, at: number): boolean {
  const top = distances[at] + 0.3;
  if (top < 1 || top < distances[at - 1] || top < distances[at + 1]) return false;
  const highest = (middle: number): number =>
    Math.max(distances[middle - 1], distances[middle], distances[middle + 1]);
  return top >= highest(at - width) && top >= highest(at + width);
}

/** A connected part of a mask. */
export interface Piece {
  /** What its pixels have in `labels`. */
  readonly label: number;
  /** The leftmost pixel of its top row. */
  readonly first: number;
  readonly box: Box;
  readonly centre: Position;
  readonly area: number;
  /** Half of its outline, which for a line is how long it is. */
  readonly length: number;
}

export interface Pieces {
  /** For each pixel its piece, counted from 1, or 0. */
  readonly labels: Int32Array;
  readonly pieces: Piece[];
}

export const extentOf = ({ box }: Piece): number => Math.max(box.width, box.height);

/** Pixels that meet at a corner are joined in ink, and so cannot be in the paper between. */
export function piecesOf(mask: Plane, joinedBy: 'sides' | 'corners'): Pieces {
  const { width } = mask;
  const { from, to, shared, rootOf } = joinedRuns(mask, Number(joinedBy === 'corners'));
  const labels = new Int32Array(mask.data.length);
  const sums: Record<
    'first' | 'left' | 'right' | 'last' | 'x' | 'y' | 'area' | 'length',
    number
  >[] = [];
  from.forEach((first, run) => {
    const [size, x, y] = [to[run] - first, first % width, Math.floor(first / width)];
    const root = rootOf(run);
    if (root === run)
      sums.push({ first, left: x, right: x, last: y, x: 0, y: 0, area: 0, length: 0 });
    const label = root === run ? sums.length : labels[from[root]];
    labels.fill(label, first, to[run]);
    const sum = sums[label - 1];
    sum.left = Math.min(sum.left, x);
    sum.right = Math.max(sum.right, x + size);
    sum.last = y;
    sum.x += size * (x + (size - 1) / 2);
    sum.y += size * y;
    sum.area += size;
    sum.length += 1 + size - shared[run];
  });
  const pieces = sums.map(({ first, left, right, last, x, y, area, length }, at): Piece => {
    const top = Math.floor(first / width);
    const box = { x: left, y: top, width: right - left, height: last - top + 1 };
    return { label: at + 1, first, box, centre: { x: x / area, y: y / area }, area, length };
  });
  return { labels, pieces };
}

interface Runs {
  readonly from: number[];
  readonly to: number[];
  /** How many of its pixels lie under those of the row above. */
  readonly shared: number[];
  /** The first run of the same piece. */
  readonly rootOf: (run: number) => number;
}

function joinedRuns({ width, data }: Plane, slack: number): Runs {
  const [from, to, shared, parents]: number[][] = [[], [], [], []];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]];
    return run;
  };
  for (let at = 0, above = 0; at < data.length;) {
    const [rowEnd, firstOfRow] = [at + width, from.length];
    while (at < rowEnd) {
      while (at < rowEnd && !data[at]) at++;
      if (at === rowEnd) break;
      const [run, first] = [from.length, at];
      while (at < rowEnd && data[at]) at++;
      from.push(first);
      to.push(at);
      shared.push(0);
      parents.push(run);
      while (above < firstOfRow && to[above] + width + slack <= first) above++;
      for (let other = above; other < firstOfRow && from[other] + width - slack < at; other++) {
        shared[run] += Math.min(at, to[other] + width) - Math.max(first, from[other] + width);
        const [one, another] = [rootOf(run), rootOf(other)];
        parents[Math.max(one, another)] = Math.min(one, another);
      }
    }
    above = firstOfRow;
  }
  return { from, to, shared, rootOf };
}

/** The least value that this share of a histogram's counts is at or below. */
export function quantile(counts: Float64Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count, 0);
  return counts.findIndex((count) => (left -= count) <= 0);
}

/** Calls `visit` for each pixel within `radius` of a line through the points. */
export function alongLine(
  { width, height }: Size,
  points: readonly Position[],
  radius: number,
  visit: (pixel: number) => void,
): void {
  points.forEach((to, at) => {
    const from = points[Math.max(0, at - 1)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const span = (one: number, other: number, size: number): number[] => [
      Math.max(0, Math.ceil(Math.min(one, other) - radius)),
      Math.min(size - 1, Math.max(one, other) + radius),
    ];
    const [[left, right], [top, bottom]] = [span(from.x, to.x, width), span(from.y, to.y, height)];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
        const share = Math.min(1, Math.max(0, along));
        const off = (from.x + share * dx - x) ** 2 + (from.y + share * dy - y) ** 2;
        if (off <= radius * radius) visit(y * width + x);
      }
    }
  });
}
