/** The HTTP API. It is an entry of its own because the tests can't load Astro's handler. */
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { secureHeaders } from 'hono/secure-headers';
import { Problem } from './problem.ts';
import { answerError } from './routes/errors.ts';
import { jsonBody } from './routes/json-body.ts';
import { serveOpenApi } from './routes/openapi.ts';
import { playerRoutes } from './routes/players.ts';
import { recordRoutes } from './routes/records.ts';
import { API_ROOT, createRouter } from './routes/router.ts';
import { runRoutes } from './routes/runs.ts';
import { schemaRoutes } from './routes/schemas.ts';
import { solveRoutes } from './routes/solve.ts';

const SECONDS_PER_DAY = 86_400;

const v1 = createRouter();
v1.route('/', schemaRoutes);
v1.route('/', solveRoutes);
v1.route('/', runRoutes);
v1.route('/', recordRoutes);
v1.route('/', playerRoutes);
serveOpenApi(v1);

const api = createRouter();
api.use(
  cors({
    exposeHeaders: ['Content-Location', 'ETag', 'Link', 'Location', 'Retry-After'],
    maxAge: SECONDS_PER_DAY,
  }),
  secureHeaders({
    crossOriginResourcePolicy: 'cross-origin',
    contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    // Whether a whole domain is HTTPS only is its owner's decision.
    strictTransportSecurity: false,
  }),
  async (c, next) => {
    await next();
    if (!c.res.headers.has('Cache-Control')) c.header('Cache-Control', 'no-store');
  },
  methodNotAllowed({
    app: api,
    onMethodNotAllowed: (c, methods) => {
      const allowed = methods.join(', ');
      c.header('Allow', allowed);
      const detail = `This address takes ${allowed}, not ${c.req.method}.`;
      return answerError(new Problem('method_not_allowed', detail), c);
    },
  }),
  jsonBody,
);
api.route(API_ROOT, v1);
api.notFound((c) => {
  const detail = `There is no such call. ${API_ROOT}/openapi.json lists them all.`;
  return answerError(new Problem('not_found', detail), c);
});
api.onError(answerError);

export default api;
