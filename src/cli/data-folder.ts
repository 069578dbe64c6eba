import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './package-root.js';

/** An installed package has the build alone. */
const IS_CHECKOUT = existsSync(join(ROOT, 'src/cli'));
const BUILT_WORKER = join(ROOT, 'dist/server');

/** An installed package keeps nothing in its own folder, which npm may replace at any time. */
export const DEFAULT_DATA_FOLDER = IS_CHECKOUT ? '.data' : 'labyrinth-arcade-data';

/** The absolute path for a `--data` option that may be missing. */
export function dataFolder(given?: string): string {
  if (given === undefined) return resolve(IS_CHECKOUT ? ROOT : '', DEFAULT_DATA_FOLDER);
  // npm runs a script in the project's folder, and tells it where the user was.
  const isScript = resolve() === resolve(ROOT);
  return resolve(isScript ? (process.env.INIT_CWD ?? '') : '', given);
}

interface BuiltConfig {
  main: string;
  assets: { directory: string };
  d1_databases: object[];
}

/**
 * wrangler keeps its state beside its configuration, and not every command takes `--persist-to`.
 * So the folder gets a copy of the built configuration, with absolute paths. Returns that file.
 * A server restarts when its file changes, so whatever runs beside one gives another `name`.
 */
export function prepareDataFolder(folder: string, name = 'wrangler.json'): string {
  if (!existsSync(BUILT_WORKER)) throw new Error('The site is not built. Run "npm run build".');
  const text = readFileSync(join(BUILT_WORKER, 'wrangler.json'), 'utf8');
  const built = JSON.parse(text) as BuiltConfig;
  const config = {
    ...built,
    main: resolve(BUILT_WORKER, built.main),
    assets: { ...built.assets, directory: resolve(BUILT_WORKER, built.assets.directory) },
    d1_databases: built.d1_databases.map((database) => ({
      ...database,
      migrations_dir: join(ROOT, 'migrations'),
    })),
  };
  const file = join(folder, name);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, JSON.stringify(config, null, 2));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${folder} can't be the data folder (${reason}).`, { cause });
  }
  return file;
}
