/** `solve` for what is no grid of tiles: a picture that is traced, and our own mazes of cells. */
import { toSvg } from '#engine/drawing/svg.ts';
import { routeOf } from '#engine/play/route.ts';
import type { Position } from '#engine/tiles/schema.ts';
import type { Pixels } from '#formats/pictures/pixels.ts';
import type { Pins } from '#formats/pictures/trace/trace.ts';
import { traceMaze, type TracedObject } from '#formats/pictures/trace/traced-object.ts';
import { SchemaError } from '#formats/read/error.ts';
import type { OwnMaze } from '#formats/read/own-maze.ts';
import { formatCount } from '#formats/words.ts';
import { toPng } from '#formats/write/png.ts';
import { STDIO, writeOutput } from './files.ts';
import { extensionOf, writeOverPicture, wrongEnding } from './solve-out.ts';
import { say } from './terminal.ts';

interface Output {
  json?: true;
  out?: string;
}

const NAME_THE_ENDS = 'Give them in pixels, with --from X,Y and --to X,Y.';
const DOUBTFUL_ENDS = ['many_gaps', 'one_gap', 'short'];

const pixelOf = ({ x, y }: Position): string => `${Math.round(x)},${Math.round(y)}`;

export async function solveTraced(
  pixels: Pixels,
  { json, out, from, to }: Output & Pins,
): Promise<void> {
  let traced: TracedObject;
  try {
    traced = traceMaze(pixels, { from, to });
  } catch (error) {
    if (error instanceof SchemaError && error.code === 'no_start')
      error.message += ` ${NAME_THE_ENDS}`;
    throw error;
  }
  if (out) await writeOverPicture(out, pixels, traced);
  if (json) return writeOutput(STDIO, `${JSON.stringify(traced)}\n`);
  for (const { code, message, at } of traced.warnings) {
    const advice = at
      ? `Look at ${pixelOf(at)}.`
      : DOUBTFUL_ENDS.includes(code)
        ? NAME_THE_ENDS
        : '';
    say(`Warning: ${message} ${advice}`.trim());
  }
  const { route } = traced;
  const lines = [
    `Traced a route from ${pixelOf(route[0])} to ${pixelOf(route[route.length - 1])}, in pixels.`,
    out ? `It is drawn in ${out}.` : 'To see it, add --out solved.png.',
  ];
  return writeOutput(STDIO, `${lines.join('\n')}\n`);
}

export async function solveCells(
  { puzzle, recipe }: OwnMaze,
  { json, out }: Output,
): Promise<void> {
  const solution = routeOf(puzzle, puzzle.solution);
  if (out) {
    const drawing = puzzle.print({ solution: true });
    const extension = extensionOf(out);
    if (extension !== 'png' && extension !== 'svg') throw wrongEnding(['svg', 'png']);
    await writeOutput(
      out,
      extension === 'png' ? toPng(drawing) : toSvg(drawing, 'A maze, with its solution'),
    );
  }
  const maze = { ...puzzle.send().maze, drawing: undefined };
  const text = json
    ? JSON.stringify({ ...maze, solution, recipe, family: 'cells', warnings: [] })
    : `Best route: ${formatCount(puzzle.bestSteps, 'step')}\nCells: ${Array.from<string | number>(solution).join(' ')}`;
  return writeOutput(STDIO, `${text}\n`);
}
