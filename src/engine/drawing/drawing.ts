/** A schema as a few vector paths, which the SVG and the worksheets both draw. */
import { bestRoute } from '../labyrinth/route.ts';
import type { Position, Schema } from '../labyrinth/schema.ts';
import { DOOR, FLOOR, START, TILES, WALL } from '../labyrinth/tiles.ts';
import { blockPath, movesPath, wallPath } from './paths.ts';
import { hasThinWalls } from './walls.ts';

/** A picture is for paper, so it takes the light colours. */
export const INKS = {
  paper: TILES[FLOOR].colour.light,
  wall: TILES[WALL].colour.light,
  start: TILES[START].colour.light,
  door: TILES[DOOR].colour.light,
  route: TILES[FLOOR].visitedColour.light,
} as const;

/** The room around the centres of the outermost tiles, for the doors that stand there. */
export const DRAWING_MARGIN = 1.5;

export interface Layer {
  readonly name: 'walls' | 'solution' | 'start' | 'doors';
  /** SVG path data, in tiles. */
  readonly path: string;
  readonly colour: string;
  /** The width of the line, whose ends and corners are round. With none the path is filled. */
  readonly lineWidth?: number;
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** In a small maze a tile is large, so the walls take less of it to look equally fine. */
export function wallWidth({ width, height }: Schema): number {
  return rounded(Math.min(0.4, 0.14 + Math.max(width, height) / 260));
}

/** The radius of a start or a door. In a large maze it outgrows its corridor, to be found at all. */
export function markRadius(schema: Schema): number {
  if (!hasThinWalls(schema)) return 0.44;
  return rounded(Math.min(1.3, Math.max(0.62, Math.max(schema.width, schema.height) / 120)));
}

/** As a share of a tile. Between blocks there is one tile of room, and between lines nearly two. */
export function routeWidth(schema: Schema): number {
  const width = Math.min(1, Math.max(0.5, Math.max(schema.width, schema.height) / 200));
  return rounded(hasThinWalls(schema) ? width : 0.7 * width);
}

/** From the bottom up, so no mark hides a wall. Start and doors differ in shape as well as colour. */
export function layersOf(schema: Schema, { solution = false } = {}): Layer[] {
  const isThin = hasThinWalls(schema);
  const radius = markRadius(schema);
  const ring = ringPath(schema.start, rounded(0.75 * radius));
  const arches = schema.doors.map((door) => archPath(door, radius)).join('');
  const layers: Layer[] = [
    { name: 'start', path: ring, colour: INKS.start, lineWidth: rounded(0.5 * radius) },
    { name: 'doors', path: arches, colour: INKS.door },
    isThin
      ? { name: 'walls', path: wallPath(schema), colour: INKS.wall, lineWidth: wallWidth(schema) }
      : { name: 'walls', path: blockPath(schema), colour: INKS.wall },
  ];
  const route = solution ? bestRoute(schema) : undefined;
  if (!route) return layers;
  const path = movesPath(schema.start, route.moves);
  const lineWidth = routeWidth(schema);
  return [{ name: 'solution', path, colour: INKS.route, lineWidth }, ...layers];
}

function ringPath({ x, y }: Position, radius: number): string {
  const half = (dx: number): string => `a${radius} ${radius} 0 0 1 ${dx} 0`;
  return `M${rounded(x - radius)} ${y}${half(2 * radius)}${half(-2 * radius)}z`;
}

function archPath({ x, y }: Position, radius: number): string {
  const post = rounded(1.1 * radius);
  const foot = `M${rounded(x - radius)} ${rounded(y + 1.05 * radius)}`;
  return `${foot}v${-post}a${radius} ${radius} 0 0 1 ${2 * radius} 0v${post}z`;
}
