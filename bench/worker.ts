/** The API on workerd, with the bindings of wrangler.toml and an empty local D1. */
import { receive } from '#engine/play/receive.ts';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'vite';
import { createTestHarness, experimental_readRawConfig } from 'wrangler';
import type { CreatedBody, StartedBody } from '#functions/runs/contract.ts';
import { routeOf } from '#engine/play/route.ts';

const ROOT = join(import.meta.dirname, '..');

export interface Cost {
  read: number;
  written: number;
  databaseMs: number;
  limiterMs: number;
}

export interface Answer extends Cost {
  /** From sending to the last byte. */
  ms: number;
  text: string;
}

interface LocalD1 {
  prepare: (sql: string) => { run: () => Promise<{ meta: { size_after: number } }> };
}

export interface BenchWorker extends AsyncDisposable {
  url: URL;
  call: (method: string, path: string, token?: string, body?: string) => Promise<Answer>;
  /** Runs a statement, and gives the size of the database in bytes. */
  execute: (sql: string) => Promise<number>;
}

/** By Vite, as the site's own Worker is, since wrangler can't inline the font that spells a word. */
async function bundle(entry: string): Promise<string> {
  const outDir = join(ROOT, '.wrangler/bench');
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { target: 'webworker', noExternal: true },
    build: {
      ssr: entry,
      outDir,
      rolldownOptions: { external: /^cloudflare:/, output: { entryFileNames: 'worker.js' } },
    },
  });
  return join(outDir, 'worker.js');
}

export async function startWorker(): Promise<BenchWorker> {
  const { rawConfig } = experimental_readRawConfig({ config: join(ROOT, 'wrangler.toml') });
  const main = await bundle('functions/testing/metered-worker.ts');
  const config = { ...rawConfig, main, assets: undefined };
  const harness = createTestHarness({ root: ROOT, workers: [{ config }] });
  const { url } = await harness.listen();
  const worker = harness.getWorker<{ DB: LocalD1 }>();
  await worker.applyD1Migrations('DB' as never);
  const { DB } = await worker.getEnv();
  return {
    url,
    async call(method, path, token, body) {
      const headers = {
        // Otherwise the local runtime compresses answers, which at Cloudflare is not the Worker's work.
        'Accept-Encoding': 'identity',
        'CF-Connecting-IP': `10.${randomBytes(3).join('.')}`,
        ...(token && { Authorization: `Bearer ${token}` }),
      };
      const start = performance.now();
      const response = await worker.fetch(`/api/v1${path}`, { method, headers, body });
      const bytes = await response.arrayBuffer();
      const ms = performance.now() - start;
      const text = new TextDecoder().decode(bytes);
      if (!response.ok) throw new Error(`${path} gave ${response.status}: ${text}`);
      return { ms, text, ...(JSON.parse(response.headers.get('Cost') ?? '') as Cost) };
    },
    execute: async (sql) => (await DB.prepare(sql).run()).meta.size_after,
    [Symbol.asyncDispose]: () => harness.close(),
  };
}

/** Plays a game by its best routes. Gives each call's answer, under the name of its kind. */
export async function playGame(
  { call }: BenchWorker,
  options: object,
  levels = 10,
): Promise<[string, Answer][]> {
  const created = await call('POST', '/runs', undefined, JSON.stringify(options));
  const { id, token } = JSON.parse(created.text) as CreatedBody;
  const answers: [string, Answer][] = [['create', created]];
  for (let level = 1; level <= levels; level++) {
    const started = await call('POST', `/runs/${id}/levels/${level}/start`, token);
    const puzzle = receive(JSON.parse(started.text) as StartedBody);
    const route = routeOf(puzzle, puzzle.solution);
    const finished = await call(
      'POST',
      `/runs/${id}/levels/${level}/finish`,
      token,
      JSON.stringify(puzzle.schema ? { moves: route } : { cells: route }),
    );
    answers.push([`start ${level}`, started], [`finish ${level}`, finished]);
  }
  return [
    ...answers,
    ['record', await call('POST', `/runs/${id}/record`, token, '{"name": "Benchmark"}')],
  ];
}
