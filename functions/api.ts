/** The HTTP API. It is an entry of its own because the tests can't load Astro's handler. */
import { cors } from 'hono/cors';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { secureHeaders } from 'hono/secure-headers';
import { Problem } from './shared/problem.ts';
import { answerError } from './http/errors.ts';
import { readBodyFirst } from './http/body.ts';
import { serveOpenApi } from './http/openapi.ts';
import { learningRoutes } from './learning/routes.ts';
import { mazeRoutes } from './mazes/routes.ts';
import { playerRoutes } from './players/routes.ts';
import { boardRoutes } from './boards/routes.ts';
import { API_ROOT, createRouter } from './http/router.ts';
import { roundRoutes } from './rooms/round-routes.ts';
import { roomRoutes } from './rooms/routes.ts';
import { seatRoutes } from './rooms/seat-routes.ts';
import { runRoutes } from './runs/routes.ts';
import { schemaRoutes } from './schemas/routes.ts';
import { todayRoutes } from './today/routes.ts';
import { turnstileRoutes } from './turnstile/routes.ts';

const SECONDS_PER_DAY = 86_400;

const v1 = createRouter();
for (const routes of [
  schemaRoutes,
  mazeRoutes,
  learningRoutes,
  runRoutes,
  todayRoutes,
  boardRoutes,
  playerRoutes,
  roomRoutes,
  seatRoutes,
  roundRoutes,
  turnstileRoutes,
])
  v1.route('/', routes);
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
  readBodyFirst,
);
api.route(API_ROOT, v1);
api.notFound((c) => {
  const detail = `There is no such call. ${API_ROOT}/openapi.json lists them all.`;
  return answerError(new Problem('not_found', detail), c);
});
api.onError(answerError);

export default api;
