/** Imports point one way. docs/architecture.md draws the same graph. */
const BROWSER = '^src/(client|components|games|layouts|pages|styles)/';
/** It asks the API for its description while the site is built. None of that reaches a browser. */
const REFERENCE = '^src/pages/developers\\.astro$';

function forbid(name, from, to) {
  return { name, severity: 'error', from: { path: from }, to };
}

export default {
  forbidden: [
    forbid('no-cycles', '.', { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('engine-imports-nothing', '^src/engine/', { pathNot: '^src/engine/' }),
    forbid('export-takes-only-the-engine', '^src/export/', {
      path: '^(src/(?!export/|engine/)|functions/)',
    }),
    forbid('client-is-below-the-games', '^src/client/', {
      path: '^src/(?!client/|export/|engine/)',
    }),
    forbid('components-know-no-game', '^src/components/', {
      path: '^src/(?!components/|client/|export/|engine/)',
    }),
    forbid('games-are-below-the-pages', '^src/games/', { path: '^src/(cli|layouts|pages)/' }),
    forbid('browser-takes-only-types-from-the-worker', `^(?!${REFERENCE})${BROWSER}`, {
      path: '^functions/',
      dependencyTypesNot: ['type-only'],
    }),
    forbid('reference-takes-only-the-api', REFERENCE, { path: '^functions/(?!api\\.ts$)' }),
    forbid('worker-takes-only-export-and-engine', '^functions/', {
      path: '^src/(?!export/|engine/)',
    }),
    forbid('rules-know-no-http', '^functions/(rules|db)/', {
      path: '^functions/routes/|^node_modules/hono/',
    }),
    forbid('db-is-below-the-rules', '^functions/db/', { path: '^functions/(rules|contract)/' }),
    forbid('only-db-writes-sql', '^(?!functions/db/)', { path: '^node_modules/drizzle-orm/' }),
    forbid('command-line-has-no-pages', '^src/cli/', { path: BROWSER }),
  ],
  options: {
    exclude: '\\.test\\.ts$|^functions/testing/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
