/** The tracer as the library and the command line offer it. */
import type { Position } from '#engine/tiles/schema.ts';
import { SchemaError } from '#formats/read/error.ts';
import { MAX_PIXELS, requirePixelCount, type Pixels } from '../pixels.ts';
import { decodePng } from '../png.ts';
import { isWithin } from './planes.ts';
import { surveyAt, surveyed } from './survey.ts';
import { trace, type Doubt, type Pins } from './trace.ts';

export interface TraceOptions extends Pins {
  readonly maxPixels?: number;
}

/** A reason why a traced route may be wrong. */
export interface TraceWarning {
  code: Doubt['kind'];
  message: string;
  /** Where to look, if it is about one place. */
  at?: Position;
}

/** What `solve --trace --json` answers. Everything is in pixels of the upright picture. */
export interface TracedObject {
  family: 'traced';
  width: number;
  height: number;
  /** The corners of a line from the start to the goal. */
  route: Position[];
  /** The usual width of a corridor. */
  corridor: number;
  warnings: TraceWarning[];
}

export const NO_MAZE =
  'No maze was found in this picture. It needs walls that stand out from the paper, and all of it in view. Bridges are not followed.';

export const DOUBTS: Record<Doubt['kind'], string> = {
  many_gaps: 'There are several gaps or marks, so the start and the goal are a guess.',
  one_gap: 'The outer wall has only one gap, so the goal is a guess.',
  no_gap: 'The outer wall has no gap, so the start and the goal are not known.',
  far_pin: 'An end was given far from any corridor, so the nearest one was used.',
  blank: 'The route crosses an open patch, where glare or a hole may have wiped out walls.',
  narrow: 'The route squeezes through a narrow opening, which may be a break in a wall.',
  smudge: 'The route crosses a faint line or a mark, which may be a wall.',
  short: 'The route is very short for so large a maze, so its ends may be wrong.',
  unclear: 'Only a part of the maze could be made out, so the route may be wrong.',
};

/**
 * The way through a picture of any maze with no bridges, given as a PNG's bytes or as pixels.
 * @throws {@link SchemaError}
 */
export function traceMaze(file: Uint8Array | Pixels, options: TraceOptions = {}): TracedObject {
  const { from, to, maxPixels = MAX_PIXELS } = options;
  const pixels = ArrayBuffer.isView(file) ? decodePng(file, maxPixels) : file;
  const { width, height } = pixels;
  if (!(width > 0) || pixels.data.length !== 4 * width * height) {
    throw new TypeError("A picture must be a PNG's bytes, or {width, height, data} in RGBA.");
  }
  requirePixelCount(pixels, maxPixels);
  for (const pin of [from, to]) {
    if (!pin || isWithin(pin, { x: 0, y: 0, width, height })) continue;
    const message = `${pin.x},${pin.y} is outside the picture, which is ${width} by ${height} pixels.`;
    throw new SchemaError('bad_position', message);
  }
  const found = surveyAt(surveyed(pixels), [from, to]);
  if (!found) throw new SchemaError('bad_picture', NO_MAZE);

  const { start, goal, route, corridor, doubts } = trace(found, { from, to });
  if (doubts.some(({ kind }) => kind === 'no_gap'))
    throw new SchemaError('no_start', DOUBTS.no_gap);
  if (!route) {
    const [one, other] = [start, goal].map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
    throw new SchemaError('no_route', `There is no way from ${one} to ${other} in this picture.`);
  }
  const warnings = doubts.map(({ kind, ...place }) => ({
    code: kind,
    message: DOUBTS[kind],
    ...place,
  }));
  return {
    family: 'traced',
    width,
    height,
    route,
    corridor: Math.round(10 * corridor) / 10,
    warnings,
  };
}
