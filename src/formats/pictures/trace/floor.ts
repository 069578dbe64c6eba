/** The paper inside a maze's outline, and the gaps by which it meets the paper outside. */
import type { Position } from '#engine/tiles/schema.ts';
import {
  distanceBetween,
  distancesFrom,
  maskOf,
  piecesOf,
  pointAt,
  type Piece,
  type Plane,
} from './planes.ts';
import type { Plan } from './walls.ts';

export interface Outline {
  /** How far each pixel is from a wall. */
  readonly clearance: Float32Array;
  readonly inside: Plane;
  /** The pixels that are inside, and beside one that is not. */
  readonly rim: number[];
  readonly shape: Piece;
}

export interface Gap extends Position {
  readonly pixel: number;
  readonly region: number;
}

export interface Floor extends Outline {
  /** Where there is less clearance than this, a line is only broken. */
  readonly seal: number;
  /** For each pixel with that clearance, the connected region that it belongs to, or 0. */
  readonly regions: Int32Array;
  /** The region that is the maze, and the others that are large enough to be a part of it. */
  readonly main: number;
  readonly large: number[];
  /** The share of the corridors that are in the main region. */
  readonly connected: number;
  /** About how many corridors' widths of walking it has. */
  readonly cells: number;
  /** The share of the outline through which the main region is open. */
  readonly openness: number;
  /** Those of the large regions. */
  readonly gaps: Gap[];
}

/** The radius of the ball that is rolled round the walls, in corridors and walls. */
const BALL = 0.95;
/** Openings narrower than each of these shares of a corridor are shut in turn, the widest first. */
const SEALS = [0.5, 0.33, 0.15];
/** The middle of a corridor is at least this share of its width from the walls. */
const MIDDLE = 0.3;
const LARGE_SHARE = 0.12;

function outlineOf({ walls, corridor, thickness }: Plan): Outline | undefined {
  const { width } = walls;
  const radius = BALL * (corridor + thickness);
  const clearance = distancesFrom(walls);
  const { labels } = piecesOf(
    maskOf(walls, (pixel) => clearance[pixel] > radius),
    'sides',
  );
  const away = distancesFrom(maskOf(walls, (pixel) => labels[pixel] === 1));
  const closed = piecesOf(
    maskOf(walls, (pixel) => away[pixel] > radius + 0.5),
    'corners',
  );
  const shape = closed.pieces.sort((a, b) => b.area - a.area).at(0);
  if (!shape) return undefined;
  const inside = maskOf(walls, (pixel) => closed.labels[pixel] === shape.label);
  const { data } = inside;
  const rim: number[] = [];
  for (let at = width; at < data.length - width; at++) {
    if (data[at] && !(data[at - 1] && data[at + 1] && data[at - width] && data[at + width]))
      rim.push(at);
  }
  return { clearance, inside, rim, shape };
}

/** As many narrow openings are shut as can be without cutting the maze apart or closing a gap. */
export function floorOf(plan: Plan): Floor | undefined {
  const outline = outlineOf(plan);
  if (!outline) return undefined;
  const floors: Floor[] = [];
  for (const share of SEALS) {
    const floor = sealed(outline, plan, Math.max(1, (share * plan.corridor) / 2 + 0.5));
    if (floor.connected > 0.9 && mainGaps(floor).length >= 2) return floor;
    floors.push(floor);
  }
  const worth = (floor: Floor): number =>
    floor.connected + 0.3 * Math.min(2, mainGaps(floor).length);
  const best = Math.max(...floors.map(worth));
  return floors.find((floor) => worth(floor) > best - 0.03);
}

export function mainGaps({ gaps, main }: Floor): Gap[] {
  return gaps.filter(({ region }) => region === main);
}

function sealed(outline: Outline, { corridor, thickness }: Plan, seal: number): Floor {
  const { clearance, inside, rim } = outline;
  const open = maskOf(inside, (pixel) => inside.data[pixel] === 1 && clearance[pixel] >= seal);
  const { labels: regions, pieces } = piecesOf(open, 'sides');
  // Only the middles of corridors are counted, which are the same under any seal.
  const sizes = new Float64Array(pieces.length + 1);
  let total = 1;
  for (let pixel = 0; pixel < regions.length; pixel++) {
    if (!regions[pixel] || clearance[pixel] < MIDDLE * corridor) continue;
    sizes[regions[pixel]]++;
    total++;
  }
  const large = pieces
    .map(({ label }) => label)
    .filter((label) => sizes[label] > LARGE_SHARE * total)
    .sort((a, b) => sizes[b] - sizes[a]);

  const mouths = { ...inside, data: new Uint8Array(regions.length) };
  const onRim = rim.filter((pixel) => large.includes(regions[pixel]));
  for (const pixel of onRim) mouths.data[pixel] = 1;
  const { labels } = piecesOf(mouths, 'corners');
  const widest = new Map<number, number>();
  for (const pixel of onRim) {
    const best = widest.get(labels[pixel]);
    if (best === undefined || clearance[pixel] > clearance[best]) widest.set(labels[pixel], pixel);
  }
  const gaps: Gap[] = [];
  for (const pixel of [...widest.values()].sort((a, b) => clearance[b] - clearance[a])) {
    const gap = { ...pointAt(inside, pixel), pixel, region: regions[pixel] };
    // The tip of an arrow may cut one gap in two.
    const isSame = (other: Gap): boolean =>
      other.region === gap.region && distanceBetween(other, gap) < 0.9 * (corridor + thickness);
    if (!gaps.some(isSame)) gaps.push(gap);
  }
  const leadsThrough = (label: number): boolean =>
    gaps.filter(({ region }) => region === label).length >= 2;
  const main = large.find(leadsThrough) ?? large.at(0) ?? -1;
  const openness = onRim.filter((pixel) => regions[pixel] === main).length / rim.length;
  const connected = main < 0 ? 0 : sizes[main] / total;
  const cells = (connected * total) / ((1 - 2 * MIDDLE) * corridor * (corridor + thickness));
  return { ...outline, cells, seal, regions, main, large, connected, openness, gaps };
}

/** Whether the outline is an ellipse, to which each point of the rim is equally far by its spread. */
export function isRound({ rim, inside, shape: { centre } }: Floor): boolean {
  const points = rim
    .map((pixel) => pointAt(inside, pixel))
    .map(({ x, y }) => [x - centre.x, y - centre.y]);
  const sum = (a: number, b: number): number =>
    points.reduce((total, point) => total + point[a] * point[b], 0);
  const [xx, xy, yy] = [sum(0, 0), sum(0, 1), sum(1, 1)];
  const radii = points
    .map(([x, y]) => Math.sqrt(yy * x * x - 2 * xy * x * y + xx * y * y))
    .sort((a, b) => a - b);
  return radii[Math.floor(0.05 * radii.length)] > 0.9 * radii[Math.floor(0.95 * radii.length)];
}
