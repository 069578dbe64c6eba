/** Decides which of the built files a device stores and when, and writes the service worker. */
import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import type { StoragePlan } from '../src/offline/plan.ts';
import { TARGETS } from './older-browsers.ts';

/** The first visit stores these, wherever it begins. Any other page is stored when it is opened. */
const FIRST_PAGES = [
  '/',
  '/offline/',
  '/daily/',
  '/labyrinth/',
  '/labyrinth/maze/',
  '/labyrinth/expedition/',
  '/labyrinth/expedition/stage/',
  '/labyrinth/sprint/',
  '/pawnfall/',
  '/guess/',
  '/ball/',
];
/** These store their heavy scripts as they open. Elsewhere a heavy file is stored once it is used. */
const TOOLS = ['/labyrinth/workshop/', '/learn/', '/solve/'];
const HEAVY_BYTES = 50_000;
/** The reader of .xlsx files counts as heavy too, since few visitors ever open one. */
const SELDOM_USED = /\/workbook\.[\w-]+\.js$/;

const hashOf = (content: Buffer | string): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);
const isAsset = (url: string): boolean => url.startsWith('/_astro/');

/** The built files, by their addresses. */
export function readSite(folder: string): Map<string, Buffer> {
  const patterns = ['**/index.html', '_astro/**/*.*', '*.{svg,png,webmanifest}'];
  return new Map(
    globSync(patterns, { cwd: folder })
      .sort()
      .map((file) => [
        `/${file.replaceAll('\\', '/').replace(/index\.html$/, '')}`,
        readFileSync(join(folder, file)),
      ]),
  );
}

export function planStorage(site: Map<string, Buffer>): StoragePlan {
  const urls = [...site.keys()];
  const assets = new Map(urls.filter(isAsset).map((url) => [basename(url), url]));
  const heavy = new Set<string>();
  /** An asset's name holds a hash, so a file that has the name in it is one that can load it. */
  const named = new Map<string, string[]>();
  for (const [url, content] of site) {
    if (gzipSync(content).length > HEAVY_BYTES || SELDOM_USED.test(url)) heavy.add(url);
    const words = /(\/|\.js|\.css)$/.test(url) ? String(content).match(/[\w.-]+/g) : [];
    named.set(
      url,
      [...new Set(words)].flatMap((word) => assets.get(word) ?? []),
    );
  }

  function filesOf(page: string): string[] {
    const files = new Set([page]);
    const isWanted = (url: string): boolean =>
      !heavy.has(url) || (TOOLS.includes(page) && url.endsWith('.js'));
    for (const file of files) named.get(file)?.forEach((url) => isWanted(url) && files.add(url));
    return [...files];
  }

  const pages = urls.filter((url) => url.endsWith('/'));
  const icons = urls.filter((url) => !isAsset(url) && !url.endsWith('/'));
  const first = new Set([...FIRST_PAGES.flatMap(filesOf), ...icons]);
  return {
    revision: hashOf([...site].map(([url, content]) => url + hashOf(content)).join()),
    first: [...site]
      .filter(([url]) => first.has(url))
      .map(([url, content]) => ({ url, revision: isAsset(url) ? null : hashOf(content) })),
    later: Object.fromEntries(
      pages
        .filter((page) => !first.has(page))
        .map((page) => [page, filesOf(page).filter((url) => !first.has(url))]),
    ),
    tools: TOOLS,
  };
}

/** Writes /sw.js once the site is built. Its plan makes it differ with each release. */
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
          target: TARGETS,
          define: {
            PLAN: JSON.stringify(planStorage(readSite(folder))),
            'process.env.NODE_ENV': '"production"',
          },
        });
      },
    },
  };
}
