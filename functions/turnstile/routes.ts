import { createRoute } from '@hono/zod-openapi';
import { createRouter, jsonContent } from '../http/router.ts';
import { TurnstileBody } from './contract.ts';
import { turnstileOf } from './service.ts';

export const turnstileRoutes = createRouter();

turnstileRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/turnstile',
    operationId: 'getTurnstile',
    tags: ['Runs'],
    summary: "Find out whether a record needs a token to enter the people's boards",
    responses: { 200: jsonContent(TurnstileBody, 'It needs no database.') },
  }),
  (c) => c.json({ siteKey: turnstileOf(c.env)?.siteKey ?? null }, 200),
);
