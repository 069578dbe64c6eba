import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';

/** Every page, and whatever a page can load, on demand too. */
function siteFiles(folder: string): { url: string; revision: string | null }[] {
  const files = globSync(['**/index.html', '_astro/**/*.*', '*.{svg,png,webmanifest}'], {
    cwd: folder,
  });
  return files.sort().map((file) => ({
    url: `/${file.replaceAll('\\', '/').replace(/index\.html$/, '')}`,
    // An asset's name already holds its hash.
    revision: file.startsWith('_astro')
      ? null
      : createHash('sha256')
          .update(readFileSync(join(folder, file)))
          .digest('hex')
          .slice(0, 16),
  }));
}

/** Writes /sw.js once the site is built. Its list of files makes it differ with each release. */
export function serviceWorker(): AstroIntegration {
  return {
    name: 'service-worker',
    hooks: {
      async 'astro:build:done'({ dir }) {
        const folder = fileURLToPath(dir);
        await build({
          entryPoints: ['src/offline/service-worker.ts'],
          outfile: join(folder, 'sw.js'),
          bundle: true,
          minify: true,
          define: {
            SITE_FILES: JSON.stringify(siteFiles(folder)),
            'process.env.NODE_ENV': '"production"',
          },
        });
      },
    },
  };
}
