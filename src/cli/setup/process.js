/** The JavaScript files of this folder run before any package is installed, and on Node 20. */
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ROOT } from '../package-root.js';

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const PARENT_POLL_MS = 250;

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
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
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
 * For a program that npm starts through a shell. npm passes SIGTERM on to that shell, which ends
 * and passes on nothing. So the loss of the parent counts as the signal.
 * @returns {void}
 */
export function stopWithParent() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_POLL_MS).unref();
}

/**
 * Runs a step of set-up. Its output goes to standard error, since standard output is for results:
 * a command's, or the file name that `npm pack` prints.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [settings] more environment variables
 * @returns {Promise<void>}
 */
export function runToStderr(command, args, settings) {
  return run(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, ...settings } });
}

/**
 * Runs the npm that started this script, or else the one beside this Node: on Windows a bare `npm`
 * needs a shell.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [settings]
 * @returns {Promise<void>}
 */
export function npm(args, settings) {
  const beside = join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
  const script = [process.env.npm_execpath, beside].find(
    (path) => path?.endsWith('npm-cli.js') && existsSync(path),
  );
  // An npm that runs this script hands its own options down, and these would spoil an install.
  const all = [...args, '--no-audit', '--no-fund', '--no-global', '--no-dry-run'];
  return runToStderr(script ? 'node' : 'npm', script ? [script, ...all] : all, settings);
}

/**
 * Installs one package into a folder of its own.
 * @param {string} folder
 * @param {string} spec
 * @returns {Promise<void>}
 */
export function npmInstall(folder, spec) {
  return npm(['install', '--include=optional', '--loglevel=error', '--prefix', folder, spec]);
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
