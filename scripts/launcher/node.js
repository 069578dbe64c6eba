import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { findOnPath, npm, run } from './process.js';

const FETCHED_MAJOR = 24;
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'labyrinth-arcade');
/** Holds the fetched binary's path. Written last, so a fetch that was cut short is never used. */
const POINTER = join(CACHE, `node-${FETCHED_MAJOR}.txt`);

/**
 * The `engines` range of package.json, which is what Astro and the checkers ask for between them.
 * @param {string} version
 * @returns {boolean}
 */
export function isNewEnough(version) {
  const [major, minor, patch] = version.split('.').map(Number);
  if (major === 22) return minor > 23 || (minor === 23 && patch >= 4);
  if (major === 24) return minor >= 16;
  return major > 26 || (major === 26 && minor >= 3);
}

/**
 * Finds a Node that can build the project, and puts it first on the PATH.
 * @returns {Promise<string>} the binary
 */
export async function ensureNode() {
  const node = isNewEnough(process.versions.node) ? process.execPath : await cachedNode();
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH ?? ''}`;
  return node;
}

/** @returns {Promise<string>} */
async function cachedNode() {
  const cached = existsSync(POINTER) ? readFileSync(POINTER, 'utf8') : '';
  const isThere = existsSync(cached);
  const action = isThere ? 'using' : 'fetching';
  console.error(
    `The tools don't run on Node ${process.versions.node}; ${action} Node ${FETCHED_MAJOR} in ${CACHE}.`,
  );
  if (isThere) return cached;

  mkdirSync(CACHE, { recursive: true });
  // A folder of its own, in case another command is fetching at the same moment.
  const folder = mkdtempSync(join(CACHE, `node-${FETCHED_MAJOR}-`));
  try {
    const node = await fetchNode(folder);
    writeFileSync(POINTER, node);
    return node;
  } catch (cause) {
    rmSync(folder, { recursive: true, force: true });
    throw new Error(`Node ${FETCHED_MAJOR} could not be fetched. Install it and try again.`, {
      cause,
    });
  }
}

/**
 * @param {string} folder
 * @returns {Promise<string>}
 */
async function fetchNode(folder) {
  if (process.platform !== 'win32' && findOnPath('micromamba')) {
    const prefix = join(folder, 'conda');
    const spec = `nodejs=${FETCHED_MAJOR}`;
    await run('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', spec]);
    return join(prefix, 'bin/node');
  }
  await npm(['install', '--no-audit', '--no-fund', '--prefix', folder, `node@${FETCHED_MAJOR}`]);
  return join(folder, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node');
}
