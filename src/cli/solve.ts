import { Command, InvalidArgumentError } from 'commander';
import { checkMoves, describeLength } from '../formats/read/check-moves.ts';
import { SchemaError } from '../formats/read/error.ts';
import { positionFromText } from '../formats/read/marks.ts';
import { parseSchema, type SchemaReading } from '../formats/read/read.ts';
import { toSolvedObject } from '../formats/read/solve.ts';
import { formatCount } from '../formats/words.ts';
import { formatSchema } from '../engine/labyrinth/schema-object.ts';
import type { Position } from '../engine/labyrinth/schema.ts';
import type { Solver } from '../engine/maze/solvers/index.ts';
import { readInput, STDIO, writeOutput } from './files.ts';
import { BAD_INPUT } from './program.ts';
import { algorithmOption, reportOn } from './solve-algorithm.ts';
import { say, trace } from './terminal.ts';

interface SolveOptions {
  json?: true;
  start?: Position;
  door?: Position[];
  check?: string;
  algorithm?: Solver;
}

export function solveCommand(): Command {
  return new Command('solve')
    .description('Read a maze file, and draw its best route.')
    .argument('<file>', 'a maze in text, CSV or JSON, or - for standard input')
    .option('--json', 'print the result as JSON')
    .option(
      '--start <x,y>',
      "in place of the file's start, from 0,0 at the top left",
      parsePosition,
    )
    .option(
      '--door <x,y>',
      "in place of the file's doors; repeat it for several",
      (text, doors?: Position[]) => [...(doors ?? []), parsePosition(text)],
    )
    .option('--check <moves>', 'check your own route, in UDLR or NESW, against the best')
    .addOption(algorithmOption())
    .action(solve);
}

function parsePosition(text: string): Position {
  const position = positionFromText(text);
  if (position) return position;
  throw new InvalidArgumentError('A position is two whole numbers with a comma, such as 1,7.');
}

async function solve(file: string, options: SolveOptions): Promise<void> {
  const reading = await read(file, options);
  const { schema, warnings } = reading;
  const { json, check, algorithm } = options;
  if (!json) for (const { message } of warnings) say(`Warning: ${message}`);

  if (check !== undefined) {
    const result = checkMoves(schema, check, reading);
    if (result.fault) process.exitCode = BAD_INPUT;
    const text = json ? JSON.stringify({ ...result, warnings }) : result.message;
    return writeOutput(STDIO, `${text}\n`);
  }
  const solved = toSolvedObject(reading);
  if (algorithm) return writeOutput(STDIO, reportOn(algorithm, schema, solved, json));
  const length = describeLength(solved.bestSteps, solved.bestCells);
  trace(`found a best route of ${length}`);
  if (json) return writeOutput(STDIO, `${JSON.stringify(solved)}\n`);
  const drawing = formatSchema(schema, { solution: true });
  return writeOutput(STDIO, `${drawing}\nBest route: ${length}\nMoves: ${solved.solution}\n`);
}

async function read(file: string, { start, door: doors }: SolveOptions): Promise<SchemaReading> {
  const bytes = await readInput(file);
  trace(`loaded ${formatCount(bytes.length, 'byte')}`);
  try {
    const reading = parseSchema(bytes, { start, doors });
    const { width, height } = reading.schema;
    trace(`read as ${reading.familyLabel} of ${width} by ${height} tiles`);
    return reading;
  } catch (error) {
    if (error instanceof SchemaError && ['no_start', 'no_door'].includes(error.code)) {
      error.message += ' Place them with --start X,Y and --door X,Y.';
    }
    throw error;
  }
}
