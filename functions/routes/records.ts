import { createRoute } from '@hono/zod-openapi';
import { RecordsBody, RecordsQuery } from '../contract/records.ts';
import { connect } from '../db/database.ts';
import { listRecords } from '../rules/boards.ts';
import { createRouter, json, problems } from './router.ts';

export const recordRoutes = createRouter();

recordRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/records',
    operationId: 'getRecords',
    tags: ['Records'],
    summary: 'Read a page of a board',
    request: { query: RecordsQuery },
    responses: {
      200: json(RecordsBody, "Each player's best: by points, then time, then the earlier record."),
      ...problems('invalid_parameter', 'database_unavailable'),
    },
  }),
  async (c) => c.json(await listRecords(connect(c.env.DB), c.req.valid('query'), Date.now()), 200),
);
