import { Command, Option } from 'commander';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import type { Solver } from '#engine/play/solvers/index.ts';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import type { Pins } from '#formats/pictures/trace/trace.ts';
import { warningsIn } from '#formats/read/advice.ts';
import { checkMoves, describeLength } from '#formats/read/check-moves.ts';
import { SchemaError } from '#formats/read/error.ts';
import { READ_LIMITS } from '#formats/read/limits.ts';
import { readOwnMaze } from '#formats/read/own-maze.ts';
import { toSolvedObject } from '#formats/read/solve.ts';
import { STDIO, writeOutput } from './files.ts';
import { BAD_INPUT, UsageError } from './program.ts';
import { loadMaze, parsePosition, readMaze, withReadFlags, type ReadFlags } from './read-maze.ts';
import { algorithmOption, reportOn } from './solve-algorithm.ts';
import { writeSolved } from './solve-out.ts';
import { solveCells, solveTraced } from './solve-picture.ts';
import { say, trace } from './terminal.ts';

interface SolveOptions extends ReadFlags, Pins {
  trace?: true;
  json?: true;
  check?: string;
  algorithm?: Solver;
  out?: string;
}

export function solveCommand(): Command {
  return withReadFlags(new Command('solve'))
    .description('Read a maze file, and draw its best route.')
    .argument('<file>', 'a maze as text, a picture or one of our links, or - for standard input')
    .option('--json', 'print the result as JSON')
    .option('--check <moves>', 'check your own route, as moves or positions, against the best')
    .addOption(
      new Option(
        '--out <path>',
        'write the maze with its route, over the picture if it is one',
      ).conflicts('check'),
    )
    .addOption(algorithmOption())
    .addOption(tracing('--trace', "follow a picture's corridors, even if it has a clean grid"))
    .addOption(
      tracing('--from <x,y>', 'trace from this pixel of the upright picture').argParser(
        parsePosition,
      ),
    )
    .addOption(tracing('--to <x,y>', 'trace to this pixel').argParser(parsePosition))
    .action(solve);
}

/** These mean something only on a grid of tiles. */
const TILE_FLAGS = [
  'check',
  'algorithm',
  'start',
  'door',
  'wall',
  'floor',
  'startMark',
  'doorMark',
] as const;
/** After these faults of a picture's grid, its corridors may still be traced. */
const TRACEABLE = ['bad_picture', 'no_start', 'no_door'];

function tracing(flags: string, description: string): Option {
  return new Option(flags, description).conflicts([...TILE_FLAGS]);
}

async function solve(file: string, options: SolveOptions): Promise<void> {
  const input = await loadMaze(file);
  if (options.trace || options.from || options.to) {
    const pixels = await input.pixels();
    if (pixels) return solveTraced(pixels, options);
    throw new UsageError('Only a PNG, JPEG, GIF or BMP picture can be traced.');
  }
  const needsTiles = TILE_FLAGS.some((flag) => options[flag] !== undefined);
  const own = needsTiles
    ? undefined
    : await readOwnMaze(input.bytes, {
        maxSide: READ_LIMITS.maxLinkSide,
        maxCells: MAZE_LIMITS.maxCells,
      });
  if (own) return solveCells(own, options);

  const pixels = await input.pixels();
  try {
    await solveTiles(await readMaze(input, options), options);
  } catch (error) {
    const isTraceable = error instanceof SchemaError && TRACEABLE.includes(error.code);
    if (!pixels || needsTiles || !isTraceable) throw error;
    trace('found no grid with two ends, so the picture is traced');
    await solveTraced(pixels, options).catch((cause: unknown) => {
      // Tiles that only lack their marks are the better clue.
      throw cause instanceof SchemaError && error.code !== 'bad_picture' ? error : cause;
    });
  }
}

async function solveTiles(
  reading: Awaited<ReturnType<typeof readMaze>>,
  options: SolveOptions,
): Promise<void> {
  const { schema } = reading;
  const warnings = warningsIn('flags', reading.warnings);
  const { json, check, algorithm, out } = options;
  if (!json) for (const { message } of warnings) say(`Warning: ${message}`);
  if (!json && warnings.some(({ code }) => code === 'doubtful_ends'))
    say('For the way from one end to the other, add --trace.');

  if (check !== undefined) {
    const result = checkMoves(schema, check, reading);
    if (result.fault) process.exitCode = BAD_INPUT;
    const text = json ? JSON.stringify({ ...result, warnings }) : result.message;
    return writeOutput(STDIO, `${text}\n`);
  }
  const solved = { ...toSolvedObject(reading), warnings };
  if (algorithm) return writeOutput(STDIO, reportOn(algorithm, schema, solved, json));
  const length = describeLength(solved.bestSteps, solved.bestCells);
  trace(`found a best route of ${length}`);
  if (out) await writeSolved(out, reading, solved.solution);
  if (json) return writeOutput(STDIO, `${JSON.stringify(solved)}\n`);
  const drawing = out ? '' : `${formatSchema(schema, { solution: true })}\n`;
  return writeOutput(STDIO, `${drawing}Best route: ${length}\nMoves: ${solved.solution}\n`);
}
