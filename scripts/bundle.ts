/** The command line holds its libraries, so that the package depends on none. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './launcher/process.js';

/** As deep as `scripts/launcher`, whose code finds the package's root from where it runs. */
const FOLDER = 'lib/cli';

export async function bundleCommandLine(): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/cli/main.ts'],
    outdir: FOLDER,
    bundle: true,
    // The PDF library then loads only for a PDF.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    loader: { '.ttf': 'dataurl' },
    // For the libraries that are CommonJS.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module';\nconst require = makeRequire(import.meta.url);",
    },
    metafile: true,
    logLevel: 'warning',
  });
  writeFileSync(join(ROOT, FOLDER, 'LICENSES.txt'), licences(Object.keys(metafile.inputs)));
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
