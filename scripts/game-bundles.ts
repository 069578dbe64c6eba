/**
 * Astro shares code between all islands, so a game would load every Svelte feature that any page
 * uses, in some twenty files that compress badly one by one. Bundling each game's output again, on
 * its own, takes about 9 KB off its first load. The price is a copy of Svelte's core in each game.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { rolldown, type Plugin } from 'rolldown';
import { minify } from 'terser';

const GAMES = ['labyrinth', 'pawnfall', 'guess', 'ball'];
const ISLAND = /component-url="([^"]+)" component-export="default" renderer-url="([^"]+)"/g;
const ENTRY = '\0game';

function bundling(component: string, renderer: string): Plugin {
  return {
    name: 'game',
    resolveId: (id) => (id === ENTRY ? id : null),
    load(id) {
      if (id !== ENTRY) return null;
      return `export { default as Game } from ${JSON.stringify(component)};
              export { default } from ${JSON.stringify(renderer)};`;
    },
    // Vite's helper fetches a part's styles and shared files. Here the page has both already.
    transform(code, id) {
      if (/"_astro\/[^"]+\.css"/.test(code))
        throw new Error(`${id} loads styles that its page lacks.`);
      if (!id.includes('preload-helper'))
        return code.replace(/__vite__mapDeps\(\[[\d,]*\]\)/g, '[]');
      return `export const ${/export\{\w+ as (\w+)\}/.exec(code)?.[1] ?? ''} = (load) => load();`;
    },
    renderChunk: async (code) =>
      (await minify(code, { module: true, ecma: 2020, compress: { passes: 3 } })).code,
  };
}

async function bundleGame(site: string, game: string): Promise<void> {
  const page = join(site, game, 'index.html');
  const html = readFileSync(page, 'utf8');
  const islands = [...html.matchAll(ISLAND)];
  if (islands.length !== 1) throw new Error(`${page} must have one island, not ${islands.length}.`);
  const [attributes, component, renderer] = islands[0];

  await using bundle = await rolldown({
    input: ENTRY,
    preserveEntrySignatures: 'allow-extension',
    plugins: [bundling(join(site, component), join(site, renderer))],
    checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
  });
  const name = `_astro/${game}-game.[hash].js`;
  const { output } = await bundle.write({
    dir: site,
    entryFileNames: name,
    chunkFileNames: `_astro/${game}-part.[hash].js`,
    minify: true,
  });
  const url = `/${output[0].fileName}`;
  writeFileSync(
    page,
    html.replace(
      attributes,
      `component-url="${url}" component-export="Game" renderer-url="${url}"`,
    ),
  );
}

export function gameBundles(): AstroIntegration {
  return {
    name: 'game-bundles',
    hooks: {
      async 'astro:build:done'({ dir }) {
        for (const game of GAMES) await bundleGame(fileURLToPath(dir), game);
      },
    },
  };
}
