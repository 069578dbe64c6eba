/** Holds the maze that was given last, and answers the page's questions about it. */
import { serve, type Report } from '#client/background.ts';
import { pixelsPerUnit, type Box, type Size } from '#engine/drawing/drawing.ts';
import { toSvg } from '#engine/drawing/svg.ts';
import { walkOn } from '#engine/play/course.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { PAGE_LIMITS } from '#engine/size-limits.ts';
import { trailOf } from '#engine/tiles/moves.ts';
import { schemaPuzzle } from '#engine/tiles/puzzle.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { sketchPuzzle } from '#engine/traced/sketch.ts';
import { encodeGrid } from '#formats/grid-code.ts';
import { routeOverGrid } from '#formats/pictures/draw-route.ts';
import { pictureTypeOf, type Pixels } from '#formats/pictures/pixels.ts';
import type { Frame } from '#formats/pictures/trace/ink.ts';
import type { Plane } from '#formats/pictures/trace/planes.ts';
import { sketchOf } from '#formats/pictures/trace/sketch.ts';
import {
  surveyAt,
  surveyed,
  type Survey,
  type SurveyedPixels,
} from '#formats/pictures/trace/survey.ts';
import type { Repair } from '#formats/pictures/trace/repair.ts';
import { repaired, trace, type Pins } from '#formats/pictures/trace/trace.ts';
import { DOUBTS, NO_MAZE } from '#formats/pictures/trace/traced-object.ts';
import { messageIn } from '#formats/read/advice.ts';
import { describeLength } from '#formats/read/check-moves.ts';
import { SchemaError } from '#formats/read/error.ts';
import type { MazeFile } from '#formats/read/find-family.ts';
import { readOwnMaze } from '#formats/read/own-maze.ts';
import { parseSchema, type SchemaReading } from '#formats/read/read.ts';
import { toSolvedObject } from '#formats/read/solve.ts';
import { tracedRecipe } from '#formats/recipes/traced.kind.ts';

/** What the user has changed, in pixels of the picture. */
export interface Changes extends Pins {
  readonly repairs: readonly Repair[];
}

export type Question =
  | { readonly bytes: Uint8Array; readonly pixels?: Pixels }
  | { readonly changes: Changes }
  /** A traced maze takes a while to put in a link, so its route is shown first. */
  | 'link';

/** In pixels of the picture. */
export interface Solution {
  /** In place of the picture that was given, if any. */
  readonly drawn?: Size & { readonly svg: string };
  readonly route?: Position[];
  readonly corridor: number;
  /** The length in words, where there are steps to count. */
  readonly length?: string;
  readonly remarks: { readonly message: string; readonly at?: Position }[];
  /** Present if the picture was traced, so that it can be changed. */
  readonly traced?: {
    readonly start: Position;
    readonly goal: Position;
    readonly walls: Plane;
    readonly box: Box;
    readonly needsEnds: boolean;
  };
  readonly link?: MazeLink;
}

export interface MazeLink {
  readonly recipe: string;
  /** Where the maze of a traced one lies on the picture. */
  readonly frame?: Frame;
}

export interface Answer {
  readonly solution?: Solution;
  readonly link?: MazeLink;
  readonly fault?: string;
}

let picture: SurveyedPixels | undefined;
let last: { survey: Survey; route: number[] } | undefined;

function drawn(puzzle: Puzzle, recipe?: string): Solution {
  const drawing = puzzle.print();
  const { box } = drawing;
  const scale = pixelsPerUnit(drawing, 'svg');
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * scale));
  const trail = walkOn(puzzle.course, puzzle.solution);
  return {
    drawn: { svg: toSvg(drawing, 'A maze'), width, height },
    route: trail.map(({ x, y }) => ({ x: (x - box.x) * scale, y: (y - box.y) * scale })),
    corridor: scale * (puzzle.schema ? 1.5 : 0.9),
    length: describeLength(puzzle.bestSteps),
    remarks: [],
    link: recipe === undefined ? undefined : { recipe },
  };
}

/** Gives the fault, if it has no tiles with a route. */
function readTiles(
  file: MazeFile,
):
  | (SchemaReading & Pick<Solution, 'length' | 'remarks' | 'link'> & { moves: string })
  | SchemaError {
  try {
    const reading = parseSchema(file, { maxSide: PAGE_LIMITS.maxSide });
    const { bestSteps, bestCells, solution, warnings } = toSolvedObject(reading);
    return {
      ...reading,
      moves: solution,
      length: describeLength(bestSteps, bestCells),
      remarks: warnings.map((warning) => ({ message: messageIn('none', warning) })),
      link: { recipe: `#schema=${encodeGrid(reading.schema)}` },
    };
  } catch (error) {
    if (error instanceof SchemaError) return error;
    throw error;
  }
}

async function open(
  bytes: Uint8Array,
  pixels: Pixels | undefined,
  report: Report,
): Promise<Answer> {
  picture = last = undefined;
  const isBitmap = pixels && bytes.subarray(0, 64).includes(0);
  const own = isBitmap && !pictureTypeOf(bytes) ? undefined : await readOwnMaze(bytes, PAGE_LIMITS);
  if (own) return { solution: drawn(own.puzzle, own.recipe) };

  // Our own SVG is read as text, and so is any file that the browser did not decode.
  const file = isBitmap ? undefined : readTiles(bytes);
  if (file && !(file instanceof SchemaError)) {
    const { length, remarks, link } = file;
    return { solution: { ...drawn(schemaPuzzle(file.schema)), length, remarks, link } };
  }
  if (!pixels) return { fault: file && messageIn('none', file) };

  picture = surveyed(pixels, report);
  const tiles = readTiles(picture);
  if (tiles instanceof SchemaError || !tiles.picture) return retraced({ repairs: [] });
  const found = picture.survey();
  // The grid would go to the nearest of them, where a worksheet means the far one.
  if (found && tiles.warnings.some(({ code }) => code === 'doubtful_ends'))
    return retraced({ repairs: [] });
  const over = routeOverGrid(tiles.picture, trailOf(tiles.schema.start, tiles.moves));
  const route = [...over.route];
  const traced = found && {
    ...wallsOf(found),
    start: route[0],
    goal: route[route.length - 1],
    needsEnds: false,
  };
  // The pins show where the ends were taken to be.
  const remarks = tiles.remarks.filter(
    (_, at) => !tiles.warnings[at].code.startsWith('marks_from'),
  );
  return { solution: { ...over, route, traced, remarks, length: tiles.length, link: tiles.link } };
}

function wallsOf({ plan: { walls, frame } }: Survey): { walls: Plane; box: Box } {
  const [width, height] = [walls.width / frame.scale, walls.height / frame.scale];
  return { walls, box: { x: frame.x, y: frame.y, width, height } };
}

function retraced({ from, to, repairs }: Changes): Answer {
  const found = picture && surveyAt(picture, [from, to]);
  if (!found) return { fault: NO_MAZE };
  const survey = repaired(found, repairs);
  const { start, goal, route, pixels, corridor, doubts } = trace(survey, { from, to });
  const needsEnds = doubts.some(({ kind }) => kind === 'no_gap');
  last = pixels && !needsEnds ? { survey, route: pixels } : undefined;
  const remarks = doubts.map(({ kind, at }) => ({ message: DOUBTS[kind], at }));
  const traced = { ...wallsOf(survey), start, goal, needsEnds };
  return { solution: { route: last && route, corridor, remarks, traced } };
}

function linkOf(): MazeLink | undefined {
  if (!last) return undefined;
  const { sketch, frame } = sketchOf(last.survey, last.route);
  const fits = sketch.corridors.flat().length <= PAGE_LIMITS.maxCells && sketchPuzzle(sketch);
  return fits ? { recipe: tracedRecipe(sketch), frame } : undefined;
}

serve<Question, Answer>((question, report) => {
  if (question === 'link') return { link: linkOf() };
  return 'changes' in question
    ? retraced(question.changes)
    : open(question.bytes, question.pixels, report);
});
