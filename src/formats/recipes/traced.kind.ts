/**
 * A maze that was traced from a picture, whole in the link: `#walls=1.…`. After the version comes
 * the deflated JSON of three lists of lines: the two ends, the corridors and the walls. A line is
 * x, y, x, y…, each counted from the point before it. The link holds the corridors too, so that a
 * better tracer never changes the maze of an old one.
 */
import { deflate } from 'pako';
import * as v from 'valibot';
import type { Position } from '#engine/tiles/schema.ts';
import { SKETCH_UNIT, sketchPuzzle, type Sketch } from '#engine/traced/sketch.ts';
import { codeData, DAMAGED } from '../grid-code.ts';
import { toBase64Url } from '../base64.ts';
import { inflateBase64 } from '../read/inflate.ts';
import { formatNumber } from '../words.ts';
import { LinkError, type Make, type Recipe } from './kind.ts';

/** Far more than the lines of any drawing take, for each place that its pawn can stand on. */
const MAX_BYTES_A_CELL = 60;

const Lines = v.array(v.array(v.pipe(v.number(), v.integer())));
const Code = v.pipe(v.string(), v.parseJson(), v.strictTuple([Lines, Lines, Lines]));

export function tracedRecipe({ start, goal, corridors, walls }: Sketch): Recipe {
  let last = { x: 0, y: 0 };
  const offsetOf = (point: Position): number[] => {
    const offset = [point.x - last.x, point.y - last.y];
    last = point;
    return offset;
  };
  const lists = [[[start, goal]], corridors, walls].map((lines) =>
    lines.map((line) => line.flatMap(offsetOf)),
  );
  return `#walls=1.${toBase64Url(deflate(JSON.stringify(lists)))}`;
}

export const make: Make = (params, { limits: { maxCells, maxSide } }) => {
  const data = codeData(params.get('walls') ?? '');
  const tooLarge = new LinkError(
    `Its maze is larger than the ${formatNumber(maxCells)} cells that fit here.`,
  );
  const bytes = inflateBase64(data, MAX_BYTES_A_CELL * maxCells, tooLarge);
  const code = v.safeParse(Code, bytes && new TextDecoder().decode(bytes));
  if (!code.success) throw new LinkError(DAMAGED);

  let last = { x: 0, y: 0 };
  const lineOf = (offsets: number[]): Position[] =>
    Array.from({ length: offsets.length / 2 }, (_, at) => {
      last = { x: last.x + offsets[2 * at], y: last.y + offsets[2 * at + 1] };
      if (Math.min(last.x, last.y) < 0) throw new LinkError(DAMAGED);
      if (Math.max(last.x, last.y) > maxSide * SKETCH_UNIT) throw tooLarge;
      return last;
    });
  const [ends, corridors, walls] = code.output.map((lines) => lines.map(lineOf));
  const [start, goal] = ends.flat();
  const puzzle = ends.flat().length === 2 && sketchPuzzle({ start, goal, corridors, walls });
  if (!puzzle) throw new LinkError('Its maze has no way from the start to the goal.');
  if ((puzzle.plan?.passages.count ?? 0) > maxCells) throw tooLarge;
  return { recipe: `#walls=1.${data}`, puzzle };
};
