import { once } from 'node:events';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { dataFolder, DEFAULT_DATA_FOLDER, prepareDataFolder } from './data-folder.ts';
import { reachLines } from './reach.ts';
import { stopWithParent } from './setup/process.js';
import { migrate, scrubErased, startWrangler } from './wrangler.ts';

const DEFAULT_PORT = 8787;
const MAX_PORT = 65_535;

interface ServeOptions {
  port: number;
  host: string;
  data?: string;
}

/** `getReady` runs once the options have proved usable, so that a mistake is reported at once. */
export function serveCommand(getReady: () => Promise<void>): Command {
  return new Command('serve')
    .description('Migrate the local database and serve the built site.')
    .option('--port <number>', 'the port to listen on', parsePort, DEFAULT_PORT)
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets in your whole network',
      '127.0.0.1',
    )
    .option('--data <folder>', `where the records are kept (default: ${DEFAULT_DATA_FOLDER})`)
    .action(async ({ port, host, data }: ServeOptions) => {
      if (process.env.npm_lifecycle_event === 'npx') stopWithParent();
      await requireFreePort(host, port);
      await getReady();
      await serve(host, port, dataFolder(data));
    });
}

function parsePort(text: string): number {
  const port = Number(text);
  if (/^\d+$/.test(text) && port >= 1 && port <= MAX_PORT) return port;
  throw new InvalidArgumentError(`A port is a whole number from 1 to ${MAX_PORT}.`);
}

async function requireFreePort(host: string, port: number): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
        : `Can't listen on ${host}, port ${port} (${message}).`,
      { cause },
    );
  }
  await once(probe.close(), 'close');
}

async function serve(host: string, port: number, folder: string): Promise<void> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());

  const config = prepareDataFolder(folder);
  await migrate(config);
  // The last server may have ended with no time to do it.
  scrubErased(folder);
  if (stop.signal.aborted) return;

  const listen = ['--ip', host, '--port', String(port), '--inspector-port', '0'];
  const wrangler = startWrangler(['dev', '--local', '--log-level', 'warn', ...listen], config);
  stop.signal.addEventListener('abort', () => wrangler.process.kill('SIGTERM'));
  // wrangler sends its first message once it listens.
  wrangler.process.once('message', () => {
    console.log(['', ...reachLines(host, port, networkInterfaces())].join('\n'));
    console.log(`Records and rooms are kept in ${folder}. Press Ctrl-C to stop.`);
    wrangler.process.stderr?.pipe(process.stderr);
  });

  await wrangler.ended;
  scrubErased(folder);
  if (!(stop.signal.aborted as boolean))
    throw new Error(`The server stopped.\n${wrangler.output()}`);
}
