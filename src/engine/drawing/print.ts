/** A schema drawn for a file or for paper, with the centre of tile (x, y) at the point (x, y). */
import { OFFSETS, type Move } from '../tiles/moves.ts';
import { bestRoute } from '../tiles/route.ts';
import type { Position, Schema } from '../tiles/schema.ts';
import { pixelsPerUnit, type Box, type Drawing, type Layer, type Size } from './drawing.ts';
import { arches, circles, rounded, type Path } from './paths.ts';
import { hasThinWalls, wallLayer } from './walls.ts';

/** The room around the centres of the outermost tiles, for the doors that stand there. */
export const MARGIN = 1.5;

/** Start and doors differ in shape as well as colour, and lie below the walls so as to hide none. */
export function drawForPrint(
  schema: Schema,
  { solution = false, marks = smoothMarks } = {},
): Drawing {
  const [width, height] = [schema.width - 1 + 2 * MARGIN, schema.height - 1 + 2 * MARGIN];
  const box = { x: -MARGIN, y: -MARGIN, width, height };
  const isThin = hasThinWalls(schema);
  const side = Math.max(schema.width, schema.height);
  const layers = [...marks(schema, markRadius(schema, isThin), box), wallLayer(schema, isThin)];
  const route = solution ? bestRoute(schema) : undefined;
  if (route) {
    // Between blocks there is one tile of room, and between lines nearly two.
    const lineWidth = rounded((isThin ? 1 : 0.7) * Math.min(1, Math.max(0.5, side / 200)));
    layers.unshift({ name: 'solution', path: movesPath(schema.start, route.moves), lineWidth });
  }
  return { box, layers };
}

/** In a large maze a mark outgrows its corridor, to be found at all. */
export function markRadius({ width, height }: Size, isThin: boolean): number {
  return isThin ? rounded(Math.min(1.3, Math.max(0.62, Math.max(width, height) / 120))) : 0.44;
}

type Marks = (schema: Schema, radius: number, box: Box) => Layer[];

const smoothMarks: Marks = ({ start, doors }, radius) => [
  { name: 'start', path: circles([start], rounded(0.75 * radius)), lineWidth: rounded(radius / 2) },
  { name: 'doors', path: arches(doors, radius, 1.05 * radius, rounded(1.1 * radius)) },
];

/** A PNG has no shades to smooth an edge with, so its marks are fitted to whole pixels. */
export const pixelMarks: Marks = ({ start, doors }, wanted, box) => {
  const scale = pixelsPerUnit({ box }, 'png');
  const radius = 0.5 + Math.round(wanted * scale - scale / 2) / scale;
  return [
    { name: 'start', path: circles([start], radius) },
    { name: 'paper', path: circles([start], radius / 2) },
    { name: 'doors', path: arches(doors, radius, radius, radius) },
  ];
};

/** The line that a string of moves draws, with one stroke for each straight stretch. */
export function movesPath(from: Position, moves: string): Path {
  return (pen) => {
    pen.moveTo(from.x, from.y);
    for (let first = 0, end = 1; first < moves.length; first = end++) {
      while (end < moves.length && moves[end] === moves[first]) end++;
      const { x, y } = OFFSETS[moves[first] as Move];
      pen.lineBy(x * (end - first), y * (end - first));
    }
  };
}
