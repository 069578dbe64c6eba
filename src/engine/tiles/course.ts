import type { Bearing, Course, Spot } from '../play/course.ts';
import { hasThinWalls } from '../drawing/walls.ts';
import { MOVES, neighbour, type Move } from './moves.ts';
import { bestRoute } from './route.ts';
import { isCell, positionOf, tileAt, type Position, type Schema } from './schema.ts';
import { DOOR, TILES } from './tiles.ts';

export const MOVE_BEARINGS: Readonly<Record<Move, Bearing>> = { U: 0, R: 90, D: 180, L: 270 };

/** A spot is a tile's index. Between thin walls only a cell is a stop; among blocks every tile is. */
export function schemaCourse(schema: Schema): Course {
  const { width, height, tiles, doors } = schema;
  const isThin = hasThinWalls(schema);
  const pointOf = (spot: Spot): Position => positionOf(spot, width);
  const spotOf = ({ x, y }: Position): Spot => y * width + x;
  return {
    width,
    height,
    doors,
    pointOf,
    pitch: 2,
    start: spotOf(schema.start),
    compass: Object.values(MOVE_BEARINGS),
    exitsOf: (spot) =>
      MOVES.flatMap((move) => {
        const next = neighbour(pointOf(spot), move);
        const { enterable, weight } = TILES[tileAt(schema, next)];
        if (!enterable) return [];
        return { move, bearing: MOVE_BEARINGS[move], weight, to: spotOf(next) };
      }),
    isDoor: (spot) => tiles[spot] === DOOR,
    isStop: (spot) => !isThin || isCell(pointOf(spot)),
    cellOf: (spot) => spot,
    routeFrom: (spot) => bestRoute({ ...schema, start: pointOf(spot) })?.moves ?? '',
  };
}
