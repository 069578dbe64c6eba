#!/usr/bin/env node
/** `labyrinth-arcade`. Results go to standard output, and messages to standard error. */
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { adminCommand } from './admin/command.ts';
import { ballCommand } from './ball.ts';
import { generateCommand } from './generate.ts';
import { gradeCommand } from './grade.ts';
import { learnCommand } from './learn.ts';
import { runProgram } from './program.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';
import { startTracing, trace } from './terminal.ts';
import { ensureWrangler } from './setup/wrangler-install.ts';

const { version } = manifest;
const program = new Command('labyrinth-arcade')
  .description('Make, solve and print mazes, and serve the Labyrinth Arcade site.')
  .version(version)
  .option('--verbose', 'trace the work on standard error')
  .on('option:verbose', startTracing)
  .hook('preAction', (_, command) => {
    trace(`labyrinth-arcade ${version} on Node ${process.versions.node}: ${command.name()}`);
  })
  .addHelpText('after', '\nExit status: 0 success, 1 bad input or no route, 2 wrong usage.')
  .addCommand(serveCommand(ensureWrangler))
  .addCommand(generateCommand())
  .addCommand(learnCommand())
  .addCommand(solveCommand())
  .addCommand(gradeCommand())
  .addCommand(ballCommand())
  .addCommand(adminCommand());

await runProgram(program, process.argv.slice(2));
