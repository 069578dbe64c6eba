/** Runs a command, and turns whatever goes wrong into a message and an exit status. */
import { CommanderError, InvalidArgumentError, type Command } from 'commander';
import { OptionError } from '#engine/option-error.ts';
import { InputError } from '#engine/typed-text.ts';
import { messageIn } from '#formats/read/advice.ts';
import { SchemaError } from '#formats/read/error.ts';
import { say, trace } from './terminal.ts';

export const BAD_INPUT = 1;
const WRONG_USAGE = 2;

/** Options that can't go together, or a value that is never allowed. */
export class UsageError extends Error {}

/** Lets one of the engine's readers of typed text parse an option. */
export function parserOf<Value>(read: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

export async function runProgram(program: Command, args: string[]): Promise<void> {
  configure(program);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has had enough.
    if (error.code !== 'EPIPE') say(`Can't write to standard output (${error.message}).`);
    process.exit(error.code === 'EPIPE' ? 0 : BAD_INPUT);
  });
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
}

function configure(command: Command): void {
  command
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message) => say(message.trimEnd()) })
    .showHelpAfterError('Add --help to see the usage.');
  command.commands.forEach(configure);
}

function report(error: unknown): number {
  // commander has printed its own.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  if (!(error instanceof Error)) throw error;
  trace(error.stack ?? error.name);
  say(error instanceof OptionError ? withFlag(error) : messageIn('flags', error));
  if (error instanceof SchemaError && error.excerpt) {
    const { before, at, after } = error.excerpt;
    say(`  ${before}${at}${after}\n  ${' '.repeat(Array.from(before).length)}^`);
  }
  return isWrongUsage(error) ? WRONG_USAGE : BAD_INPUT;
}

function isWrongUsage(error: Error): boolean {
  if (error instanceof OptionError)
    return ['invalid_option', 'shape_not_followed'].includes(error.code);
  return error instanceof InputError || error instanceof UsageError;
}

/** The engine says `minSteps` where the user typed `--min-steps`. */
function withFlag({ message, option }: OptionError): string {
  if (!message.startsWith(`${option} `)) return message;
  const flag = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return `--${flag}${message.slice(option.length)}`;
}
