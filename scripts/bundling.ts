/** How the pages' scripts are cut, which keeps a game's page within its size. */
import type { AstroUserConfig } from 'astro';
import { safari15Styles, TARGETS } from './older-browsers.ts';

/**
 * Left alone, the bundler gives each set of importers a script of its own, and a game's page gets
 * some forty tiny ones, which compress badly. A group takes in what its modules import, unless an
 * earlier group has.
 */
const GROUPS = {
  base: [
    /client\/(saved|addresses|attempt|clamp|faults|retry|random-text|download|on-demand\.svelte|input\/keyboard)\.ts/,
    /formats\/words\.ts|vite\/preload-helper/,
    /engine\/(history|random|seed|typed-text|tiles\/levels)\.ts/,
    /components\/ui\/(ask\.ts|(MenuBar|CopyButton|Later)\.svelte)/,
    /svelte\/src\/(motion\/index|internal\/client\/dom\/elements\/(style|bindings\/this))\.js/,
  ],
  api: [/client\/(api|player|server-time)\.ts/],
  picture: [
    /components\/maze\/(Picture|Pawn)\.svelte/,
    /engine\/(drawing\/screen|tiles\/(moves|route|course))\.ts/,
  ],
  play: [
    /games\/labyrinth\/(session\/(session|game-store|game-data)|referees\/local)/,
    /games\/labyrinth\/(screens\/Level|board\/(GameFrame|settings))\.svelte/,
    /engine\/(option-error|options-query|size-limits)\.ts/,
  ],
  levels: [/engine\/play\/attempt\.ts/],
  refereed: [/games\/labyrinth\/(session\/game-log|screens\/RefereedLevel)/],
  results: [/games\/labyrinth\/screens\/(ResultCard|NextSteps)/],
  links: [
    /formats\/recipes\/(kind|params|table)\.ts/,
    /games\/labyrinth\/(session\/personal-bests|race\/challenge-link|single\/(PlainMenus|LinkFault))/,
  ],
  // A learning maze needs these, and none of the carving.
  lattices: [
    /engine\/(cells\/(tilings\/(square|hexagon)|unreachable-options)|drawing\/arrows)\.ts/,
  ],
  cells: [/engine\/cells\/(generate|puzzle|query)\.ts/],
  runs: [/games\/labyrinth\/session\/(saved-games|run-record)/],
  single: [/games\/labyrinth\/single\/(open|SinglePlay|LinkedMaze)/],
  stars: [/components\/ui\/Stars|engine\/stages\/worlds|expedition\/(stars\.ts|WorldColours)/],
  savedRooms: [/games\/labyrinth\/room\/saved-rooms/],
  rooms: [/features\/rooms\/Rooms\.svelte/],
};

const groups = Object.entries(GROUPS).map(([name, patterns], index, all) => ({
  name,
  test: (id: string) => patterns.some((pattern) => pattern.test(id)),
  priority: all.length - index,
}));

export const bundling: AstroUserConfig['vite'] = {
  // So that a worker, too, fetches only the parts that it meets.
  worker: { format: 'es' },
  // The lists of what to preload for each late part would cost a page more than they save it.
  build: { cssTarget: TARGETS, modulePreload: false },
  // Astro overrides a target that is given as a setting.
  plugins: [
    {
      name: 'browser-target',
      configEnvironment(name, { build }) {
        if (name === 'client' && build) build.target = TARGETS;
      },
    },
    // Once lowered for Safari 15, Svelte's unused reactive classes seem to have side effects.
    {
      name: 'unused-reactive-classes',
      transform: {
        filter: { id: /svelte\/src\/reactivity\// },
        handler: () => ({ moduleSideEffects: false }),
      },
    },
  ],
  css: { postcss: { plugins: [safari15Styles] } },
  environments: {
    client: {
      build: { rolldownOptions: { output: { codeSplitting: { groups } } } },
    },
  },
};
