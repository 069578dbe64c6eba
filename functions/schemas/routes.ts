import { createRoute, z } from '@hono/zod-openapi';
import { LEVELS, RULES_VERSION, SEC_PER_LEVEL } from '#engine/tiles/levels.ts';
import { BONUS, BONUS_PERC, PENALTY } from '#engine/play/score.ts';
import { LevelsBody } from './contract.ts';
import { createRouter, jsonContent } from '../http/router.ts';
import { schemaFileRoutes } from './file-routes.ts';
import { solveRoutes } from './solve-routes.ts';

export const schemaRoutes = createRouter();

schemaRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/health',
    operationId: 'getHealth',
    tags: ['Schemas'],
    summary: 'See that the Worker answers, without touching the database',
    responses: { 200: jsonContent(z.object({ ok: z.literal(true) }), 'It does.') },
  }),
  (c) => c.json({ ok: true as const }, 200),
);

schemaRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/levels',
    operationId: 'getLevels',
    tags: ['Schemas'],
    summary: 'Get the level table and the scoring constants',
    responses: { 200: jsonContent(LevelsBody, 'What every schema of each level meets.') },
  }),
  (c) => {
    const scoring = {
      secPerLevel: SEC_PER_LEVEL,
      bonus: BONUS,
      penalty: PENALTY,
      bonusPerc: BONUS_PERC,
    };
    return c.json({ rulesVersion: RULES_VERSION, levels: [...LEVELS], scoring }, 200);
  },
);

schemaRoutes.route('/', schemaFileRoutes);
schemaRoutes.route('/', solveRoutes);
