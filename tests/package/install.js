/**
 * Installs the package in empty folders outside the checkout, from `npm pack` and from a git URL,
 * and uses it. It is plain JavaScript with no dependencies, so that it tries the caller's own Node.
 */
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, describe, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');
const SCRATCH = fs.mkdtempSync(join(tmpdir(), 'labyrinth-arcade-'));
const PAGES = ['/', '/labyrinth/', '/records/', '/developers/', '/api/v1/records'];
const TIMEOUT_MS = 600_000;
after(() => fs.rmSync(SCRATCH, { recursive: true, force: true }));

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
}

async function tarball() {
  const name = await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', SCRATCH);
  return join(SCRATCH, name.trim());
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const copy = join(SCRATCH, 'repository');
  const listed = await run(ROOT, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of listed.split('\0').filter(Boolean)) {
    if (fs.existsSync(join(ROOT, file))) fs.cpSync(join(ROOT, file), join(copy, file));
  }
  await run(copy, 'git', 'init', '-q');
  await run(copy, 'git', 'add', '-A');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  await run(copy, 'git', ...author, '-c', 'commit.gpgsign=false', 'commit', '-qm', 'Test');
  return `git+${pathToFileURL(copy).href}`;
}

function filesIn(folder) {
  const paths = fs.readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  return paths.filter((path) => fs.statSync(path).isFile());
}

async function withServer(cwd, use) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const args = ['--no', 'labyrinth-arcade', 'serve', '--port', String(port)];
  const server = spawn('npx', args, { cwd, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'close');
  await Promise.race([
    once(server.stdout, 'data'),
    ended.then(() => assert.fail('The server did not start.')),
  ]);
  try {
    await use(`http://127.0.0.1:${port}`);
  } finally {
    process.kill(-server.pid, 'SIGINT');
    await ended;
  }
}

async function tryPackage(source) {
  const folder = fs.mkdtempSync(join(SCRATCH, 'user-'));
  const installed = join(folder, 'node_modules/labyrinth-arcade');
  const cli = (...args) => run(folder, 'npx', '--no', '--', 'labyrinth-arcade', ...args);
  await run(folder, 'npm', 'install', '--prefix', '.', '--prefer-offline', source);

  const packages = fs.readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.');
  assert.deepEqual(packages, ['labyrinth-arcade']);
  const files = filesIn(installed);
  for (const file of files) {
    const text = fs.readFileSync(file, 'latin1');
    assert.ok(!text.includes(`${ROOT}/`) && !text.includes('git-clone'), `${file} holds a path.`);
  }

  await cli('generate', '--level', '3', '--seed', 'abc', '--out', 'maze.csv');
  const solved = JSON.parse(await cli('solve', 'maze.csv', '--json'));
  assert.match(await cli('generate', '--format', 'pdf', '--title', 'Лабиринты'), /^%PDF-/);
  assert.match(await cli('generate', '--text', 'LUCÍA', '--format', 'svg'), /^<svg /);
  const rings = await cli('generate', '--tiling', 'polar', '--level', '5', '--seed', 'abc');

  const script = `import * as engine from 'labyrinth-arcade/engine';
    const text: string = engine.formatSchema(engine.generateLevel(3, 'abc'));
    console.log(engine.bestRoute(engine.parseSchema(text).schema)?.moves);
    const maze: engine.Maze = engine.generateMaze({ tiling: 'polar', level: 5, seed: 'abc' });
    console.log(JSON.stringify(engine.toMazeObject(maze)));`;
  fs.writeFileSync(join(folder, 'use.mts'), script);
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  await run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', 'use.mts');
  assert.equal(await run(folder, process.execPath, 'use.mjs'), `${solved.solution}\n${rings}`);

  await withServer(folder, async (site) => {
    for (const page of PAGES) assert.equal((await fetch(site + page)).status, 200, page);
    const level = await (await fetch(`${site}/api/v1/schemas/3?seed=abc`)).json();
    assert.deepEqual(level.rows, solved.rows);
    assert.equal(await (await fetch(`${site}/api/v1/mazes/polar?level=5&seed=abc`)).text(), rings);
    assert.equal((await fetch(`${site}/api/v1/runs`, { method: 'POST' })).status, 201);
    const { code } = await (await fetch(`${site}/api/v1/rooms`, { method: 'POST' })).json();
    assert.equal((await (await fetch(`${site}/api/v1/rooms/${code}`)).json()).state, 'lobby');
  });
  assert.ok(
    filesIn(join(folder, 'labyrinth-arcade-data')).some((file) => /d1.*sqlite$/.test(file)),
  );
  assert.deepEqual(filesIn(installed), files, 'Nothing may be written into the package.');
}

describe(`on Node ${process.versions.node}`, { concurrency: true, timeout: TIMEOUT_MS }, () => {
  const packed = tarball();
  test('from npm pack', async () => tryPackage(await packed));
  // Packing installs the compiler that both need.
  test('from a git URL', async () => tryPackage((await Promise.all([gitUrl(), packed]))[0]));
});
