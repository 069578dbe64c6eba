import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/launcher/process.js';

export const PACKAGE_ROOT = ROOT;

/** An installed package has the build alone. */
export const IS_CHECKOUT = existsSync(join(PACKAGE_ROOT, 'src/cli'));

interface Manifest {
  version: string;
  devDependencies: { wrangler: string };
}

export function readManifest(): Manifest {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as Manifest;
}
