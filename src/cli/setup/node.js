import { delimiter, dirname, join } from 'node:path';
import { CACHE, cached } from './cache.js';
import { findOnPath, npmInstall, runToStderr } from './process.js';

const FETCHED_MAJOR = 24;

/**
 * What Astro, wrangler and the checkers ask for between them.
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
function cachedNode() {
  const name = `Node ${FETCHED_MAJOR}`;
  console.error(`The tools don't run on Node ${process.versions.node}; using ${name} in ${CACHE}.`);
  return cached(name, fetchNode);
}

/**
 * @param {string} folder
 * @returns {Promise<string>}
 */
async function fetchNode(folder) {
  if (process.platform !== 'win32' && findOnPath('micromamba')) {
    const prefix = join(folder, 'conda');
    const spec = `nodejs=${FETCHED_MAJOR}`;
    await runToStderr('micromamba', [
      'create',
      '-q',
      '-y',
      '-p',
      prefix,
      '-c',
      'conda-forge',
      spec,
    ]);
    return join(prefix, 'bin/node');
  }
  await npmInstall(folder, `node@${FETCHED_MAJOR}`);
  return join(folder, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node');
}
