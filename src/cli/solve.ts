import { Command, Option } from 'commander';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import type { Solver } from '#engine/play/solvers/index.ts';
import { warningsIn } from '#formats/read/advice.ts';
import { checkMoves, describeLength } from '#formats/read/check-moves.ts';
import { toSolvedObject } from '#formats/read/solve.ts';
import { STDIO, writeOutput } from './files.ts';
import { BAD_INPUT } from './program.ts';
import { readMaze, withReadFlags, type ReadFlags } from './read-maze.ts';
import { algorithmOption, reportOn } from './solve-algorithm.ts';
import { writeSolved } from './solve-out.ts';
import { say, trace } from './terminal.ts';

interface SolveOptions extends ReadFlags {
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
    .action(solve);
}

async function solve(file: string, options: SolveOptions): Promise<void> {
  const reading = await readMaze(file, options);
  const { schema } = reading;
  const warnings = warningsIn('flags', reading.warnings);
  const { json, check, algorithm, out } = options;
  if (!json) for (const { message } of warnings) say(`Warning: ${message}`);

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
