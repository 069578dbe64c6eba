import type { OpenAPIHono } from '@hono/zod-openapi';
import { API_ROOT, type ApiEnv } from './router.ts';

const HEAD = {
  openapi: '3.1.0',
  info: {
    title: 'Labyrinth Arcade API',
    version: '1',
    description:
      'Reproducible mazes by difficulty, and ranked runs that the server replays and times.',
    license: { name: 'MIT', identifier: 'MIT' },
  },
  servers: [{ url: API_ROOT }],
  security: [],
};

export function serveOpenApi(router: OpenAPIHono<ApiEnv>): void {
  // Built as the Worker starts, which has a CPU allowance of its own; a request has only 10 ms.
  const document = JSON.stringify(router.getOpenAPI31Document(HEAD));
  router.get('/openapi.json', (c) => c.body(document, 200, { 'Content-Type': 'application/json' }));
}
