import { expect } from '@playwright/test';
import { newCaller } from './bot.ts';
import { startJob } from './server.ts';

/** Runs `labyrinth-arcade admin`, expects an exit status, and gives all that it printed. */
export async function admin(args, { status = 0, env } = {}) {
  const job = startJob(process.execPath, ['lib/cli/main.js', 'admin', ...args], env);
  expect(await job.ended, job.output).toBe(status);
  return job.output;
}

/** Adds its answer to each of `reads`, which are `{path, token?}`. */
export function readAll(origin, reads) {
  const send = newCaller(origin);
  return Promise.all(
    reads.map(async (read) => ({ ...read, answer: await send('GET', read.path, read.token) })),
  );
}
