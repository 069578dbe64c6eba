import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A program failed, and has said why itself. */
class ExitError extends Error {
  /** @param {string} command @param {number} status */
  constructor(command, status) {
    super(`${command} ended with status ${status}.`);
    this.status = status;
  }
}

/**
 * Runs a program in the project's folder. A signal is passed on and the program waited for, so
 * that none outlives its parent.
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function run(command, args) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit' });
    /** @param {NodeJS.Signals} signal */
    const forward = (signal) => child.kill(signal);
    for (const signal of STOP_SIGNALS) process.on(signal, forward);
    child.on('error', reject);
    child.on('close', (code, signal) => {
      for (const name of STOP_SIGNALS) process.off(name, forward);
      if (code === 0) resolve();
      else reject(new ExitError(command, signal ? 128 + constants.signals[signal] : (code ?? 1)));
    });
  });
}

/**
 * Runs the npm that started this script, if one did: on Windows a bare `npm` needs a shell.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function npm(args) {
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js') ? run('node', [script, ...args]) : run('npm', args);
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/**
 * Turns a failure into an exit status and one line, with no stack trace.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function exitOnFailure(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ExitError))
      console.error(error instanceof Error ? error.message : error);
    process.exitCode = error instanceof ExitError ? error.status : 1;
  }
}
