import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** The built site as `npm start` serves it, with an empty database. */
export async function serveSite(): Promise<{ url: string } & AsyncDisposable> {
  const port = await freePort();
  const data = mkdtempSync(join(tmpdir(), 'labyrinth-arcade-'));
  const args = ['scripts/launch.js', 'start', '--port', String(port), '--data', data];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'close');
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text: Buffer) => text.includes('running at') && resolve(text));
    void ended.then(() => reject(new Error('The site did not start.')));
  });
  return {
    url: `http://127.0.0.1:${port}`,
    async [Symbol.asyncDispose]() {
      server.kill();
      await ended;
      rmSync(data, { recursive: true, force: true });
    },
  };
}
