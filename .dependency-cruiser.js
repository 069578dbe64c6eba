/** Imports point down. docs/architecture.md draws the same graph. */
const LAYERS = [
  'pages',
  'layouts',
  'features',
  'games',
  'components',
  'client',
  'formats',
  'engine',
];
/** It asks the API for its description while the site is built. None of that reaches a browser. */
const REFERENCE = '^src/pages/developers\\.astro$';
/** In functions/, whatever is not on the HTTP side is a service, a contract or lies below them. */
const ROUTES = 'functions/.*routes\\.ts$';
const CONTRACTS = 'functions/.*contract\\.ts$';
const HTTP_SIDE = `${ROUTES}|functions/(http/|(api|worker|overflow|env\\.d)\\.ts$)`;

function forbid(name, from, to) {
  return { name, severity: 'error', from: { path: from }, to };
}

/** Forbids every import from `src`, except from the folders named. */
function takesOnly(name, from, folders) {
  return forbid(name, from, { path: `^src/(?!(${folders.join('|')})/)` });
}

const layerRules = LAYERS.map((layer, index) =>
  takesOnly(`${layer}-imports-downwards`, `^src/${layer}/`, [
    ...LAYERS.slice(index),
    ...(index < LAYERS.indexOf('features') ? ['styles'] : []),
  ]),
);

export default {
  forbidden: [
    forbid('no-cycles', '.', { circular: true }),
    ...layerRules,
    forbid('no-game-or-feature-imports-another', '^src/(games|features)/([^/]+)/', {
      path: '^src/$1/',
      pathNot: '^src/$1/$2/',
    }),
    forbid('engine-imports-nothing', '^src/engine/', { pathNot: '^src/engine/' }),
    forbid('pages-of-print-know-only-drawings', '^src/formats/print/(?!sets/|worksheets\\.ts$)', {
      path: '^src/(engine/(?!drawing/(drawing|paths|tracer)\\.ts$|option-error\\.ts$)|formats/print/sets/)',
      dependencyTypesNot: ['type-only'],
    }),
    takesOnly('library-has-no-pages', '^src/library/', ['library', 'formats', 'engine']),
    takesOnly('command-line-has-no-pages', '^src/cli/', ['cli', 'formats', 'engine']),
    takesOnly('worker-has-no-pages', '^functions/', ['formats', 'engine']),
    forbid('nothing-shipped-imports-scripts', '^(src|functions)/', { path: '^scripts/' }),
    forbid('browser-takes-only-types-from-the-worker', `^(?!${REFERENCE})src/(?!cli/)`, {
      path: '^functions/',
      dependencyTypesNot: ['type-only'],
    }),
    forbid('formats-know-no-worker', '^src/formats/', { path: '^functions/' }),
    forbid('reference-takes-only-the-api', REFERENCE, { path: '^functions/(?!api\\.ts$)' }),
    forbid('services-know-no-http', `^(?!${HTTP_SIDE})functions/`, {
      path: `^(${HTTP_SIDE})|^node_modules/hono/`,
    }),
    forbid('only-contracts-and-routes-use-openapi', `^(?!${HTTP_SIDE}|${CONTRACTS})functions/`, {
      path: '^node_modules/@hono/',
    }),
    forbid('routes-go-through-a-service', `^${ROUTES}`, { path: '^functions/db/' }),
    forbid('contracts-are-only-shapes', `^${CONTRACTS}`, {
      path: `^(?!${CONTRACTS})functions/(?!shared/)`,
    }),
    forbid('http-and-db-know-no-feature', '^functions/(http|db|shared)/', {
      path: '^functions/(?!(http|db|shared)/)',
    }),
    forbid('shared-is-the-lowest', '^functions/shared/', { path: '^functions/(?!shared/)' }),
    forbid('only-db-writes-sql', '^(?!functions/db/)', { path: '^node_modules/drizzle-orm/' }),
  ],
  options: {
    exclude: '\\.test\\.ts$|^functions/testing/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
