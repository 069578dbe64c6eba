import { randomUUID } from 'node:crypto';
import { Command, Option } from 'commander';
import { bounceTable, randomBall, readBallHeight, readBallRatio } from '#engine/ball/bounces.ts';
import {
  DEFAULT_DIAGRAM,
  drawHorizontalDiagram,
  drawVerticalDiagram,
  readDiagramHeight,
  readFeetHeight,
  readMark,
} from '#engine/ball/diagrams.ts';
import { formatBounceTable, report, REPORT_FILE_NAME } from '#engine/ball/report.ts';
import { STDIO, writeOutput } from './files.ts';
import { parserOf, UsageError } from './program.ts';
import { say } from './terminal.ts';

const DIAGRAMS = { vertical: drawVerticalDiagram, horizontal: drawHorizontalDiagram };

interface BallOptions {
  /** Still text, because the table and a diagram allow different heights. */
  height?: string;
  ratio?: number;
  diagram?: keyof typeof DIAGRAMS;
  feetHeight?: number;
  peak?: string;
  path?: string;
}

export function ballCommand(): Command {
  const { height, feetHeight, peak, path } = DEFAULT_DIAGRAM;
  return new Command('ball')
    .description(`Print a bouncing ball's table and write ${REPORT_FILE_NAME}, or print a diagram.`)
    .option('--height <feet>', `the first height (default: random, or ${height} in a diagram)`)
    .option(
      '--ratio <ratio>',
      'of each rebound to the last (default: random)',
      parserOf(readBallRatio),
    )
    .addOption(
      new Option('--diagram <direction>', 'draw a ball that loses one foot at each bounce')
        .choices(Object.keys(DIAGRAMS))
        .conflicts('ratio'),
    )
    .option(
      '--feet-height <number>',
      `a diagram's characters per foot (default: ${feetHeight})`,
      parserOf(readFeetHeight),
    )
    .option('--peak <character>', `a diagram's peak (default: ${peak})`, markParser('peak'))
    .option('--path <character>', `a diagram's path (default: ${path})`, markParser('path'))
    .action((options: BallOptions) =>
      options.diagram ? printDiagram(options.diagram, options) : printTable(options),
    );
}

function markParser(role: 'peak' | 'path'): (text: string) => string {
  return parserOf((text) => readMark(text, role));
}

function printDiagram(direction: keyof typeof DIAGRAMS, options: BallOptions): Promise<void> {
  const { feetHeight, peak, path } = { ...DEFAULT_DIAGRAM, ...options };
  const height =
    options.height === undefined ? DEFAULT_DIAGRAM.height : readDiagramHeight(options.height);
  const { text, count } = DIAGRAMS[direction](height, feetHeight, peak, path);
  return writeOutput(STDIO, `${text}\n\nCharacters drawn: ${count}\n`);
}

async function printTable(options: BallOptions): Promise<void> {
  if (options.feetHeight ?? options.peak ?? options.path) {
    throw new UsageError('--feet-height, --peak and --path go with --diagram.');
  }
  const random = randomBall(randomUUID());
  const height = options.height === undefined ? random.height : readBallHeight(options.height);
  const ratio = options.ratio ?? random.ratio;
  const rows = bounceTable(height, ratio);
  await writeOutput(STDIO, formatBounceTable(rows));
  await writeOutput(REPORT_FILE_NAME, report(rows));
  say(`Wrote ${REPORT_FILE_NAME}, for --height ${height} --ratio ${ratio}.`);
}
