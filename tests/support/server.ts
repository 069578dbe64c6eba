import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { freePort } from '../../bench/site.ts';

const ROOT = join(import.meta.dirname, '../..');

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'labyrinth-arcade-'));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}

/** Runs a program in a process group of its own, as a terminal does. */
export function startJob(program, args, env) {
  const child = spawn(program, args, {
    cwd: ROOT,
    detached: true,
    env: { ...process.env, ...env },
  });
  const job = { child, output: '', ended: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (job.output += stripVTControlCharacters(String(text))));
  return job;
}

export function npmRun(script, args, env) {
  return startJob('npm', ['run', '--silent', script, '--', ...args], env);
}

/** `npm start` on a data folder. `stop()` is Ctrl-C. */
export async function startServer(folder, port) {
  const job = npmRun('start', ['--port', String(port ?? (await freePort())), '--data', folder]);
  const url = await new Promise((resolve, reject) => {
    job.child.stdout.on('data', () => {
      const address = /running at (\S+)\//.exec(job.output);
      if (address) resolve(address[1]);
    });
    void job.ended.then(() => reject(new Error(`The server did not start.\n${job.output}`)));
  });
  const stop = () => {
    const isRunning = job.child.exitCode === null && job.child.signalCode === null;
    if (isRunning) process.kill(-job.child.pid, 'SIGINT');
    return job.ended;
  };
  return { url, port: Number(new URL(url).port), job, stop, [Symbol.asyncDispose]: stop };
}
