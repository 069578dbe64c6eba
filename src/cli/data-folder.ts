import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUILT_WORKER = join(PACKAGE_ROOT, 'dist/server');

interface BuiltConfig {
  main: string;
  assets: { directory: string };
  d1_databases: object[];
}

/**
 * wrangler keeps its state beside its configuration, and not every command takes `--persist-to`.
 * So the folder gets a copy of the built configuration, with absolute paths. Returns that file.
 */
export function prepareDataFolder(folder: string): string {
  const built = JSON.parse(
    readFileSync(join(BUILT_WORKER, 'wrangler.json'), 'utf8'),
  ) as BuiltConfig;
  const config = {
    ...built,
    main: resolve(BUILT_WORKER, built.main),
    assets: { ...built.assets, directory: resolve(BUILT_WORKER, built.assets.directory) },
    d1_databases: built.d1_databases.map((database) => ({
      ...database,
      migrations_dir: join(PACKAGE_ROOT, 'migrations'),
    })),
  };
  const file = join(folder, 'wrangler.json');
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, JSON.stringify(config, null, 2));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${folder} can't be the data folder (${reason}).`, { cause });
  }
  return file;
}
