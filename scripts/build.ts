import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '#cli/package-root.js';
import { toolToStderr } from './tools.ts';

const SETTINGS = '{package.json,package-lock.json,tsconfig.json,scripts/{build,bundle}.ts}';

function sourceHash(inputs: string[]): string {
  const hash = createHash('sha256');
  const files = globSync([...inputs, SETTINGS], {
    cwd: ROOT,
    exclude: ['**/*.test.ts', 'public/fonts'],
  });
  for (const file of files.sort()) {
    const path = join(ROOT, file);
    if (statSync(path).isFile()) hash.update(file).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** Skips a build that is current: building empties the folder, from which a server may be serving. */
async function build(
  name: string,
  folder: string,
  inputs: string[],
  work: () => Promise<void>,
): Promise<void> {
  const stamp = join(ROOT, folder, '.source-hash');
  const hash = sourceHash(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  console.error(`Building the ${name}.`);
  rmSync(join(ROOT, folder), { recursive: true, force: true });
  await work();
  writeFileSync(stamp, hash);
}

export function buildSite(): Promise<void> {
  const inputs = [
    '{src,functions,public,examples}/**',
    '{.browserslistrc,astro.config.mjs,scripts/{bundling,offline,older-browsers}.ts,svelte.config.js,wrangler.toml}',
  ];
  return build('site', 'dist', inputs, async () => {
    await toolToStderr('astro', ['build']);
    removeBuildPaths();
  });
}

/** The build names the folder in which it was made. Nothing needs that, and it would be published. */
function removeBuildPaths(): void {
  const config = join(ROOT, 'dist/server/wrangler.json');
  const settings = JSON.parse(readFileSync(config, 'utf8')) as object;
  const portable = { ...settings, configPath: undefined, userConfigPath: undefined };
  writeFileSync(config, JSON.stringify(portable));
  for (const file of globSync('dist/server/**/*.{mjs,map}', { cwd: ROOT })) {
    const code = readFileSync(join(ROOT, file), 'utf8')
      .replaceAll(pathToFileURL(ROOT).href, 'file:///')
      .replaceAll(`"${ROOT.replaceAll('\\', '/')}src/`, '"/src/');
    writeFileSync(join(ROOT, file), code);
  }
}

export function buildLibrary(): Promise<void> {
  return build('library', 'lib/engine', ['src/{engine,formats,library}/**'], async () => {
    const { bundleLibrary } = await import('./bundle.ts');
    await bundleLibrary();
    await toolToStderr('tsc', ['--project', 'src/library'], 'typescript');
    // The declarations keep their `#engine/…` imports, and the package ships no source for those.
    const imports = { '#engine/*.ts': './engine/*.d.ts', '#formats/*.ts': './formats/*.d.ts' };
    const scope = JSON.stringify({ type: 'module', imports });
    writeFileSync(join(ROOT, 'lib/engine/types/package.json'), scope);
  });
}

export function buildCommandLine(): Promise<void> {
  const inputs = ['{src/cli,src/engine,src/formats,functions}/**'];
  return build('command line', 'lib/cli', inputs, async () => {
    const { bundleCommandLine } = await import('./bundle.ts');
    await bundleCommandLine();
  });
}

export async function buildAll(): Promise<void> {
  await buildSite();
  await buildLibrary();
  await buildCommandLine();
}
