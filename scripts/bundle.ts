/** The library and the command line are bundled with their dependencies, so that the package depends on none. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { ROOT } from '#cli/package-root.js';

async function bundle(outdir: string, options: BuildOptions): Promise<void> {
  const { metafile } = await build({
    ...options,
    absWorkingDir: ROOT,
    outdir,
    bundle: true,
    // Its default entry is UMD, whose requires a bundler can't follow.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    format: 'esm',
    target: 'node20',
    metafile: true,
    logLevel: 'warning',
  });
  writeFileSync(join(ROOT, outdir, 'LICENSES.txt'), licences(Object.keys(metafile.inputs)));
}

export function bundleLibrary(): Promise<void> {
  return bundle('lib/engine', {
    entryPoints: ['src/library/index.ts'],
    // It runs in browsers and Workers too.
    platform: 'neutral',
    conditions: ['browser'],
    mainFields: ['module', 'main'],
  });
}

/** `lib/cli` has to be as deep as `src/cli`: see package-root.js there. */
export function bundleCommandLine(): Promise<void> {
  return bundle('lib/cli', {
    entryPoints: ['src/cli/main.ts'],
    // The PDF library then loads only for a PDF.
    splitting: true,
    platform: 'node',
    loader: { '.ttf': 'dataurl', '.woff2': 'dataurl' },
    // For the libraries that are CommonJS.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module';\nconst require = makeRequire(import.meta.url);",
    },
  });
}

function licences(inputs: string[]): string {
  const folders = inputs.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => {
    const read = (file: string): string => readFileSync(join(ROOT, folder, file), 'utf8');
    const { name, license } = JSON.parse(read('package.json')) as Record<string, string>;
    const file = readdirSync(join(ROOT, folder)).find((each) => /^licen[cs]e/i.test(each));
    return `===== ${name} (${license}) =====\n\n${file ? read(file) : ''}`;
  });
  return texts.join('\n\n');
}
