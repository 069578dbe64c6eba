/**
 * Astro shares code between all islands, so a game would load every Svelte feature that any page
 * uses, in some twenty files that compress badly one by one. Bundling each game's output again, as
 * one script that starts itself, takes about 11 KB off its first load. The price is a copy of
 * Svelte's core in each game.
 */
import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { rolldown, type Plugin } from 'rolldown';
import { minify } from 'terser';

const GAMES = ['labyrinth', 'pawnfall', 'guess', 'ball'];
/** An island with no props, and before it the two scripts with which Astro would start it. */
const ISLAND =
  /(?:<script>(?:(?!<\/script>).)*<\/script>){2}<astro-island [^>]*component-url="([^"]+)" component-export="default" renderer-url="[^"]+" props="\{\}"[^>]*>/gs;
const HELPER = 'preload-helper';
const STARTER = 'start-game';
/** Has V8 compile a file while it arrives, off the main thread, and not at each first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
const ENTRY = '\0game';

type VitePlugin = Plugin & {
  apply: 'build';
  applyToEnvironment: (environment: { name: string }) => boolean;
};

function bundling(component: string, starter: string): Plugin {
  return {
    name: 'game',
    resolveId: (id) => (id === ENTRY ? id : null),
    load(id) {
      if (id !== ENTRY) return null;
      return `import Game from ${JSON.stringify(component)};
              import { startGame } from ${JSON.stringify(starter)};
              startGame(Game);`;
    },
    // Vite's helper fetches a part's styles and shared files. Here the page has both already.
    transform(code, id) {
      if (/"_astro\/[^"]+\.css"/.test(code))
        throw new Error(`${id} loads styles that its page lacks.`);
      if (!id.includes(HELPER)) return code.replace(/__vite__mapDeps\(\[[\d,]*\]\)/g, '[]');
      return `export const ${/export\{\w+ as (\w+)\}/.exec(code)?.[1] ?? ''} = (load) => load();`;
    },
    renderChunk: async (code) =>
      (await minify(code, { module: true, ecma: 2020, compress: { passes: 3 } })).code,
  };
}

/** Gives the files that went into the bundle. */
async function bundleGame(site: string, game: string): Promise<string[]> {
  const page = join(site, game, 'index.html');
  const html = readFileSync(page, 'utf8');
  const islands = [...html.matchAll(ISLAND)];
  if (islands.length !== 1 || html.split('<astro-island').length !== 2)
    throw new Error(`${page} must have one island, with no props.`);
  const [opening, component] = islands[0];
  const [starter] = globSync(`_astro/${STARTER}.*.js`, { cwd: site });

  await using bundle = await rolldown({
    input: ENTRY,
    preserveEntrySignatures: 'allow-extension',
    plugins: [bundling(join(site, component), join(site, starter))],
    checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
  });
  const { output } = await bundle.write({
    dir: site,
    entryFileNames: `_astro/${game}-game.[hash].js`,
    chunkFileNames: `_astro/${game}-part.[hash].js`,
    minify: true,
    postBanner: COMPILE_HINT,
  });
  const script = `<script type="module" src="/${output[0].fileName}"></script>`;
  writeFileSync(page, html.replace(opening, `${script}<astro-island>`));
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** Of the bundled files, removes those that nothing else loads. Every device would store them. */
function removeUnused(site: string, bundled: string[]): void {
  const unused = new Set(bundled.map((file) => resolve(file)));
  const all = globSync('**/*.{html,js}', { cwd: site }).map((file) => join(site, file));
  const used = all.filter((file) => !unused.has(file));
  for (const user of used) {
    const text = readFileSync(user, 'utf8');
    for (const file of unused) {
      if (text.includes(basename(file)) && unused.delete(file)) used.push(file);
    }
  }
  for (const file of all) if (unused.has(file)) rmSync(file);
}

export function gameBundles(): AstroIntegration {
  return {
    name: 'game-bundles',
    hooks: {
      'astro:config:setup'({ updateConfig }) {
        // The helper is replaced as a whole file, so no other module may share that file.
        const groups = [{ name: HELPER, test: (id: string) => id.includes(HELPER) }];
        const build = {
          rolldownOptions: { output: { codeSplitting: { groups }, postBanner: COMPILE_HINT } },
        };
        const starter: VitePlugin = {
          name: STARTER,
          apply: 'build',
          applyToEnvironment: ({ name }) => name === 'client',
          // It is built beside the games, so that it shares their copy of Svelte.
          buildStart() {
            const id = resolve(`src/client/${STARTER}.ts`);
            this.emitFile({ type: 'chunk', id, name: STARTER, preserveSignature: 'strict' });
          },
        };
        updateConfig({ vite: { plugins: [starter], environments: { client: { build } } } });
      },
      async 'astro:build:done'({ dir }) {
        const site = fileURLToPath(dir);
        const bundled = [];
        for (const game of GAMES) bundled.push(...(await bundleGame(site, game)));
        removeUnused(site, bundled);
      },
    },
  };
}
